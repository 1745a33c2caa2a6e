import { formatTime } from '../platform/time/format';
import { DAY, HOUR, MINUTE, floorTo } from '../platform/time/units';
import type { AlarmPolicy } from './policy';
import { isSurely } from './presence';
import { SIGNAL_LOST_AFTER, type Rule } from './rule';

/** Someone who was in bed this shortly before the watched hours had gone to bed for the night. */
const EVENING = 2 * HOUR;

/** A bed that was occupied that night has been empty for longer than its allowance, in its hours. */
export const bedExitRule: Rule = {
  optional: true,
  reach: (late, policy) =>
    late.some(({ t, Occupied }) => Occupied === 0 && watchedFor(t, policy) !== undefined)
      ? policy.bedExit.allowanceMinutes * MINUTE + EVENING
      : 0,

  step(state, { t }, { policy, presence: { occupied, inBedAt } }) {
    if (occupied.is) return undefined;
    if (state?.open) return state;
    if (inBedAt === undefined) return undefined;
    const watched = watchedFor(t, policy);
    if (watched === undefined) return undefined;
    const hoursBegan = floorTo(t, MINUTE) - watched;
    if (inBedAt < hoursBegan - EVENING) return undefined;

    // After a pause, or once a person has resolved the alarm, the count starts afresh.
    const start = Math.max(occupied.since, hoursBegan);
    const since = state?.since ?? (t - start <= SIGNAL_LOST_AFTER ? start : t);
    const isDue = t - since >= policy.bedExit.allowanceMinutes * MINUTE;
    if (!isDue || !isSurely(occupied, false)) return { lastAt: t, since };
    return { lastAt: t, open: { openedAt: t, priority: 'medium' } };
  },
};

/** How long the watched hours have been going at this time, if they are. Equal ends never end. */
function watchedFor(t: number, policy: AlarmPolicy): number | undefined {
  const { enabled, from, to, timezone = policy.timezone } = policy.bedExit;
  if (!enabled) return undefined;
  if (from === to) return Infinity;
  const sinceStart = (clock: string): number => (timeOfDay(clock) - timeOfDay(from) + DAY) % DAY;
  const elapsed = sinceStart(clockAt(t, timezone));
  return elapsed < sinceStart(to) ? elapsed : undefined;
}

function timeOfDay(clock: string): number {
  return Number(clock.slice(0, 2)) * HOUR + Number(clock.slice(3)) * MINUTE;
}

let lastClock = { minute: NaN, zone: '', clock: '' };

/** Formatting is slow, and an empty bed asks for the same minute sixty times. */
function clockAt(t: number, zone: string): string {
  const minute = floorTo(t, MINUTE);
  if (minute !== lastClock.minute || zone !== lastClock.zone)
    lastClock = { minute, zone, clock: formatTime(minute, zone, 'HH:mm') };
  return lastClock.clock;
}
