import pMap from 'p-map';
import { clearAlarm, type Alarm } from '#domain/alarms/alarm';
import type { Head } from '#domain/monitoring/head';
import { QUIET_AFTER } from '#domain/monitoring/protection/technical-alarms';
import { indexBy, isDefined } from '#domain/platform/collections';
import { changeAlarm } from '../../alarms/alarm-store';
import { findInRoster } from '../../sensors/roster-store';
import type { HeadUpdate } from './update-head';

/**
 * Clears the watchdog's alarm on each bed that is being watched again, without waiting for its next
 * sweep. A bed that reports steadily costs nothing here. Returns the alarms that cleared.
 */
export async function noteArrivals(
  updates: HeadUpdate[],
  before: Map<string, Head>,
): Promise<Alarm[]> {
  const now = Date.now();
  const returned = updates.filter(({ head: { assignmentId, signal } }) => {
    const earlier = before.get(assignmentId)?.signal.watchedAt ?? 0;
    return signal.watchedAt > earlier && now - earlier >= QUIET_AFTER;
  });
  const heads = indexBy(
    returned.map(({ head }) => head),
    ({ assignmentId }) => assignmentId,
  );
  const cleared = await pMap(
    await findInRoster(returned.map(({ assignment }) => assignment)),
    ({ assignmentId, lapse }) => {
      const watchedAt = heads.get(assignmentId)?.signal.watchedAt ?? 0;
      return lapse && !lapse.isShared && watchedAt > lapse.after
        ? changeAlarm(lapse.alarmId, (alarm) => clearAlarm(alarm, watchedAt))
        : undefined;
    },
    { concurrency: 10 },
  );
  return cleared.filter(isDefined);
}
