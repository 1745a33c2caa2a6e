import pMap from 'p-map';
import { isToldInSummary } from '#domain/alarms/escalation';
import { groupBy, inBatches, isDefined } from '#domain/platform/collections';
import { alarmsWithNoticeDue } from '../alarms/alarm-store';
import { announce } from '../alarms/announce';
import { alarmChange, broadcast } from '../alarms/broadcast';
import { memosDue } from '../alarms/notices/memo-store';
import { endClockFault, isOver, listClockFaults } from '../monitoring/watchdog/clock-fault-store';
import { reopenAcknowledged } from '../monitoring/watchdog/reminders';
import { sweepSilence } from '../monitoring/watchdog/sweep-silence';
import { recordHeartbeat } from '../platform/heartbeat-store';
import { lambda } from '../platform/lambda';
import type { Invocation } from '../platform/share-out';

const MAX_ALARMS_PER_SUMMARY = 200;

/** Each minute. The three jobs are apart, so that one failing or waiting holds up no other. */
export const handler = lambda(async (invocation: Invocation) => {
  const now = Date.now();
  const outcomes = await Promise.allSettled([
    sweepSilence(invocation, now).finally(announceDueMemos),
    ...(invocation.shard ? [] : [announceDueNotices(now), clearClockFaults(now)]),
  ]);
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  if (!invocation.shard) await recordHeartbeat('watchdog');
});

/** Escalations, reminders, retries, summaries, and whatever a crash left unsent. */
async function announceDueNotices(now: number): Promise<void> {
  const due = await alarmsWithNoticeDue(now);
  await reopenAcknowledged(due, now);
  const notices = groupBy(due, (alarm) =>
    isToldInSummary(alarm) ? alarm.assignmentId : alarm.alarmId,
  );
  await announce(
    [...notices.values()]
      .flatMap((alarms) => inBatches(alarms, MAX_ALARMS_PER_SUMMARY))
      .map((alarms) => ({ alarmIds: alarms.map(({ alarmId }) => alarmId) })),
  );
}

async function announceDueMemos(): Promise<void> {
  await announce((await memosDue(Date.now())).map(({ bulletinId }) => ({ bulletinId })));
}

async function clearClockFaults(now: number): Promise<void> {
  const over = (await listClockFaults()).filter((fault) => isOver(fault, now));
  const cleared = await pMap(over, endClockFault, { concurrency: 10 });
  await broadcast(cleared.filter(isDefined).map(alarmChange));
}
