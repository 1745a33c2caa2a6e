import { emptySince } from '#domain/alarms/presence';
import type { LiveUpdate } from '#domain/api/routes/vitals';
import { sensedBy } from '#domain/protection/protection';
import { liveReading, type HeadState } from '#domain/readings/head';
import type { Assignment } from '#domain/sensors/assignment';
import { iso, isoOrNull } from '#domain/time/units';

export function liveUpdateOf(
  assignment: Assignment,
  head: HeadState | undefined,
  now: number,
): LiveUpdate {
  const reading = liveReading(head, now);
  return {
    patientDeviceId: assignment.assignmentId,
    mac: assignment.mac,
    residentId: assignment.residentId,
    reading: reading ? { ...reading, t: iso(reading.t) } : null,
    lastReadingAt: isoOrNull(head?.latestAt || undefined),
    lastArrivalAt: isoOrNull(head?.signal.arrivedAt || undefined),
    emptySince: isoOrNull(head?.presence && emptySince(head.presence)),
    sensed: sensedBy(head),
  };
}
