import { nextPresence } from '#domain/alarms/presence';
import type { RuleState, RuleStates } from '#domain/alarms/rule';
import type { HeadState } from '#domain/monitoring/head';

export interface Format1Head extends Pick<HeadState, 'newestAt' | 'latest' | 'latestAt'> {
  arrivedAt: number;
  byLte?: true;
  rules: RuleStates & { NoVitals?: RuleState & { missing?: { Hr?: number; Rr?: number } } };
}

/** Heads are upgraded as they are read: a migration would race with ingest, their only writer. */
export function upgradeHead({ arrivedAt, byLte, rules, ...shown }: Format1Head): HeadState {
  const { NoVitals, BedExit } = rules;
  const { missing, ...lostVitals } = NoVitals ?? { lastAt: 0 };
  const presence = nextPresence(undefined, {
    Occupied: NoVitals ? 1 : undefined,
    ...shown.latest,
    t: shown.newestAt,
  });
  return {
    ...shown,
    signal: { arrivedAt, watchedAt: arrivedAt, stamp: shown.newestAt, byLte },
    // A count that was under way goes on.
    presence: { ...presence, inBedAt: BedExit?.since },
    rules: {
      ...rules,
      ...(NoVitals && { NoVitals: { ...lostVitals, lostAt: missing?.Rr, since: missing?.Rr } }),
    },
  };
}
