import { alarmEnd, type Alarm } from '../../alarms/alarm';
import { DAY, MINUTE, QUARTER_HOUR, type Range } from '../../platform/time/units';
import type { Rollup } from '../../readings/rollup';
import type { Assignment } from '../../sensors/assignment';
import { REASON_NAMES, reasonNamed } from './reasons';

/** Longer than any period for which coverage is reported. */
const MUTED_KEPT_FOR = 35 * DAY;
const MAX_MUTED_KEPT = 1000;

/** The alarms by which a past lapse is known. */
const LAPSE_ALARMS = new Set([...REASON_NAMES.map((name) => reasonNamed(name).alarm), 'Outage']);

export const COVERAGE_FIELDS = ['type', 'priority', 'openedAt', 'clearedAt', 'resolvedAt'] as const;
export type CoverageAlarm = Pick<Alarm, (typeof COVERAGE_FIELDS)[number]>;

type Muted = NonNullable<Assignment['muted']>;

/** The muted times with some more, and without any that no report reaches. */
export function withMuted(muted: Muted | undefined, added: Muted, now: number): Muted {
  return [...(muted ?? []), ...added.map(({ from, until }) => ({ from, until }))]
    .filter(({ until = Infinity }) => until > now - MUTED_KEPT_FOR)
    .slice(-MAX_MUTED_KEPT);
}

/** The muted times, once alerts have been turned on or off. */
export function withAlertsSwitched(muted: Muted | undefined, isOn: boolean, now: number): Muted {
  const ended = muted?.map(({ from, until = now }) => ({ from, until }));
  return withMuted(ended, isOn ? [] : [{ from: now }], now);
}

/**
 * How long a bed was protected in a range: in minutes that have a reading, outside every lapse that
 * `findLapses` gave at the time. Choices are known from the assignment, and faults from their alarms.
 */
export function protectedTime(
  range: Range,
  quarters: Pick<Rollup, 't' | 'minutes'>[],
  assignment: Pick<Assignment, 'pauses' | 'muted'>,
  alarms: CoverageAlarm[],
): number {
  const lapses = pastLapses(assignment, alarms);
  let total = 0;
  let first = 0;
  for (const { t, minutes } of quarters) {
    const quarter = { from: Math.max(t, range.from), to: Math.min(t + QUARTER_HOUR, range.to) };
    while ((lapses[first]?.to ?? Infinity) <= quarter.from) first++;
    let left = quarter.to - quarter.from;
    for (let index = first, lapse; (lapse = lapses[index]) && lapse.from < quarter.to; index++)
      left -= Math.min(lapse.to, quarter.to) - Math.max(lapse.from, quarter.from);
    total += Math.max(0, Math.min(left, minutes * MINUTE));
  }
  return total;
}

/** Oldest first, and apart from each other. */
function pastLapses(
  { pauses, muted = [] }: Pick<Assignment, 'pauses' | 'muted'>,
  alarms: CoverageAlarm[],
): Range[] {
  const judgedAgain = alarms.filter(({ type }) => type === 'InBedWhileAway');
  const paused = pauses.map(({ kind, from, until = Infinity }) => {
    const ends = judgedAgain.map(({ openedAt }) => openedAt).filter((at) => at >= from);
    return { from, to: kind === 'away' ? Math.min(until, ...ends) : until };
  });
  const faults = alarms
    // A low clock fault is of a few readings among good ones.
    .filter(
      ({ type, priority }) =>
        LAPSE_ALARMS.has(type) && (type !== 'ClockFault' || priority !== 'low'),
    )
    .map((alarm) => ({ from: alarm.openedAt, to: alarmEnd(alarm) ?? Infinity }));
  const off = muted.map(({ from, until = Infinity }) => ({ from, to: until }));

  const joined: Range[] = [];
  for (const lapse of [...paused, ...faults, ...off].sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && lapse.from <= last.to) last.to = Math.max(last.to, lapse.to);
    else joined.push(lapse);
  }
  return joined;
}
