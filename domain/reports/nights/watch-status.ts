import { isDefined } from '../../platform/collections';
import type { Verdicts } from './baseline';
import { reasonFor } from './figures';
import { MEASURES } from './measure';

/** In the order in which staff should see them. */
export const WATCH_STATUSES = ['watch', 'unmeasured', 'away', 'learning', 'usual'] as const;
export type WatchStatus = (typeof WATCH_STATUSES)[number];

/** Where a night puts a resident on the watch list, and why. */
export function watchStatus(
  verdicts: Verdicts,
  wasAway: boolean,
): { standing: WatchStatus; reasons: string[]; nightsLearned: number } {
  const reasons = MEASURES.map((one) => reasonFor(one, verdicts[one])).filter(isDefined);
  const rates = [verdicts.heartRate, verdicts.breathRate];
  const nightsLearned = Math.max(...rates.map((rate) => rate.nightsLearned));
  const standing = (): WatchStatus => {
    if (wasAway) return 'away';
    if (reasons.length > 0) return 'watch';
    if (rates.every(({ usual }) => !usual)) return 'learning';
    // Nobody is called usual on half the evidence.
    return rates.every(({ usual, value }) => usual && value !== undefined) ? 'usual' : 'unmeasured';
  };
  return { standing: standing(), reasons, nightsLearned };
}
