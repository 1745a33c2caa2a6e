import { judge } from '#domain/alarms/judge';
import { alarmPolicy } from '#domain/alarms/policy';
import { DEFAULT_DELAYS } from '#domain/people/alarm-delays';
import { SECOND } from '#domain/platform/time/units';
import { defaultCareSettings } from '#domain/sensors/care-settings';
import type { Reading } from '#domain/sensors/reading';

/** Readings for the rules' tests, written as stretches: so many seconds of these values, or of nothing. */
export type Stretch = [seconds: number, values: object | ((second: number) => object) | null];

/** Noon, far from the hours in which an empty bed is watched. */
export const START = Date.UTC(2026, 5, 1, 12);
export const at = (second: number) => START + second * SECOND;

const POLICY = alarmPolicy({
  settings: defaultCareSettings('02:00:00:00:00:01', 'UTC'),
  pauses: [],
});

export const WELL = {};
export const BREATHLESS = { Hr: undefined, Rr: undefined };
export const MOVING = { ...BREATHLESS, Motion: 3 };
export const EMPTY = { ...BREATHLESS, Occupied: 0 };

/** Of someone still, in bed and well, except as each stretch says. */
export function readingsIn(stretches: Stretch[], every = 1): Reading[] {
  let next = 0;
  return stretches.flatMap(([count, values]) => {
    const from = next;
    next += count;
    if (!values) return [];
    return Array.from({ length: count / every }, (_, step) => {
      const second = from + step * every;
      const usual = { Hr: 70, Rr: 15, Motion: (second % 7) / 100, Occupied: 1 };
      return {
        t: at(second),
        ...usual,
        ...(typeof values === 'function' ? values(step * every) : values),
      };
    });
  });
}

export function policyWith({ delays = {}, ...policy }: { delays?: object } = {}) {
  return { ...POLICY, ...policy, delays: { ...DEFAULT_DELAYS, ...delays } };
}

/** Each alarm as "TYPE[=WORST] PRIORITY OPENED [CLEARED]", in seconds. */
export function alarmsIn(stretches: Stretch[], { every = 1, ...policy } = {}) {
  const second = (time: number) => (time - START) / SECOND;
  return judge({ rules: {} }, readingsIn(stretches, every), policyWith(policy)).findings.map(
    ({ type, value, priority, openedAt, clearedAt }) =>
      [value === undefined ? type : `${type}=${value}`, priority, second(openedAt)]
        .concat(clearedAt ? second(clearedAt) : [])
        .join(' '),
  );
}
