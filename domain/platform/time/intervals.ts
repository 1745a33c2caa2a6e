import { DAY, HOUR, MINUTE } from './units';

export interface Interval {
  label: string;
  length: number;
  /** The step at which this interval is charted and exported. */
  step: 'second' | 'minute' | 'hour';
}

export const DEFAULT_INTERVAL: Interval = { label: '2 Hr', length: 2 * HOUR, step: 'minute' };

export const INTERVALS: Interval[] = [
  { label: '1 min', length: MINUTE, step: 'second' },
  ...[2, 5, 10, 30].map((n): Interval => ({
    label: `${n} mins`,
    length: n * MINUTE,
    step: 'second',
  })),
  ...[1, 2, 4, 6, 8, 10, 12, 18, 24].map((n): Interval => ({
    label: `${n} Hr`,
    length: n * HOUR,
    step: 'minute',
  })),
  { label: 'Daily', length: DAY, step: 'hour' },
  { label: 'Weekly', length: 7 * DAY, step: 'hour' },
  { label: 'Monthly', length: 30 * DAY, step: 'hour' },
];

export function intervalNamed(label: string | null | undefined): Interval {
  return INTERVALS.find((interval) => interval.label === label) ?? DEFAULT_INTERVAL;
}
