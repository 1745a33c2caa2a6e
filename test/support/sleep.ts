import { HOUR, MINUTE } from '#domain/platform/time/units';
import { DEFAULT_ZONE } from '#domain/platform/time/zones';
import {
  addDays,
  lastFinishedNight,
  nightsBetween,
  type NightSpan,
} from '#domain/reports/nights/calendar';
import type { Reading } from '#domain/sensors/reading';

/** The latest finished nights of a resident in the default zone, oldest first. */
export function recentNights(now: number, count: number) {
  const last = lastFinishedNight(now, DEFAULT_ZONE);
  return nightsBetween(addDays(last, 1 - count), last, DEFAULT_ZONE);
}

/** A reading every five minutes, in bed for all but the first two hours and the last one. */
export function sleep({ from, to }: NightSpan, values: object = {}): Reading[] {
  return Array.from({ length: (to - from) / (5 * MINUTE) }, (_, step) => {
    const t = from + step * 5 * MINUTE;
    const isInBed = t >= from + 2 * HOUR && t < to - HOUR;
    return isInBed ? { t, Hr: 64, Rr: 16, Occupied: 1, ...values } : { t, Occupied: 0 };
  });
}
