import pMap from 'p-map';
import { isOpen, type Alarm } from '#domain/alarms/alarm';
import { isDefined } from '#domain/platform/collections';
import { timesBetween } from '../platform/dynamo/item';
import { alarms } from '../platform/dynamo/tables';
import { logFailure } from '../platform/log';
import { MAX_ALARMS_LISTED, changeAlarm } from './alarm-store';
import { alarmNews, broadcast } from './broadcast';

/** No reading will ever clear the open alarms of assignments that have ended, so they are resolved. */
export async function closeAlarms(assignmentIds: string[]): Promise<void> {
  const query = { between: timesBetween('', {}), newestFirst: true, limit: MAX_ALARMS_LISTED };
  const found = await pMap(assignmentIds, (pk) => alarms.query<Alarm>({ ...query, pk }), {
    concurrency: 5,
  });
  const closed = await pMap(found.flat().filter(isOpen), resolve, { concurrency: 5 });
  await broadcast(closed.filter(isDefined).map(alarmNews));
}

/** For a request whose change is already committed. If this fails, its job makes up for it. */
export function closeAlarmsAtOnce(assignmentIds: string[]): Promise<void> {
  return closeAlarms(assignmentIds).catch((error: unknown) =>
    logFailure('Alarms were left for a job to close', error),
  );
}

function resolve({ alarmId }: Alarm): Promise<Alarm | undefined> {
  return changeAlarm(alarmId, (alarm) =>
    alarm && isOpen(alarm)
      ? { ...alarm, resolvedAt: Math.max(Date.now(), alarm.openedAt) }
      : undefined,
  );
}
