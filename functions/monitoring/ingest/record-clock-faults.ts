import pMap from 'p-map';
import type { Alarm } from '#domain/alarms/alarm';
import { raiseClockFault } from '#domain/monitoring/protection/technical-alarms';
import { groupBy, isDefined } from '#domain/platform/collections';
import { pauseAt, type Assignment } from '#domain/sensors/assignment';
import { saveAlarm } from '../../alarms/alarm-store';
import { tryCommit } from '../../platform/dynamo/commit';
import {
  endClockFault,
  findClockFault,
  isOver,
  saveClockFault,
} from '../watchdog/clock-fault-store';
import { assignmentAt } from './known-sensors';
import type { KnownMessage } from './messages';

/** Opens or prolongs `ClockFault` for each of these messages. Returns the alarms that changed. */
export async function recordClockFaults(mistimed: KnownMessage[]): Promise<Alarm[]> {
  const changed = await pMap(
    groupBy(mistimed, ({ known, arrivedAt }) => assignmentAt(known, arrivedAt)),
    async ([assignment, messages]) => {
      const alarms: (Alarm | undefined)[] = [];
      if (!assignment) return alarms;
      for (const { arrivedAt } of messages) alarms.push(...(await record(assignment, arrivedAt)));
      return alarms;
    },
    { concurrency: 10 },
  );
  return changed.flat().filter(isDefined);
}

/** A write that loses to the watchdog is let go: the sensor's next message does the same again. */
async function record(assignment: Assignment, at: number): Promise<(Alarm | undefined)[]> {
  const { assignmentId, pauses } = assignment;
  const fault = await findClockFault(assignmentId);
  if (fault && !isOver(fault, at)) {
    if (at > fault.lastAt) await tryCommit([saveClockFault({ ...fault, lastAt: at })]);
    return [];
  }

  const cleared = fault && (await endClockFault(fault));
  if (pauseAt(pauses, at)) return [cleared];
  const alarm = raiseClockFault(assignment, at);
  const isRaised = await tryCommit([
    saveAlarm(alarm),
    saveClockFault({ assignmentId, alarmId: alarm.alarmId, lastAt: at, version: 0 }),
  ]);
  return isRaised ? [cleared, { ...alarm, version: 1 }] : [cleared];
}
