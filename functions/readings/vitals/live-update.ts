import { emptySince } from '#domain/alarms/presence';
import { liveReading, type HeadState } from '#domain/monitoring/head';
import { sensedBy } from '#domain/monitoring/protection/protection';
import type { LiveUpdate } from '#domain/monitoring/routes/vitals';
import { iso, isoOrNull } from '#domain/platform/time/units';
import type { Assignment } from '#domain/sensors/assignment';

export function viewLiveUpdate(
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
