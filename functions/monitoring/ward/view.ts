import type { PauseView } from '#domain/monitoring/routes/ward';
import { iso, isoOrNull, type Range } from '#domain/platform/time/units';
import type { Pause } from '#domain/sensors/assignment';
import { overlaps } from '#domain/sensors/sensor';

export function viewPause({
  kind,
  from,
  until,
  reason,
  byName,
  keepsUrgentOn = false,
}: Pause): PauseView {
  return { kind, from: iso(from), until: isoOrNull(until), reason, byName, keepsUrgentOn };
}

export function viewPausesDuring(pauses: Pause[], { from, to }: Range): PauseView[] {
  return pauses.filter((pause) => overlaps(pause, { from, until: to })).map(viewPause);
}
