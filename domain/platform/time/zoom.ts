import type { Interval } from './intervals';
import { DAY, HOUR, MINUTE, SECOND, floorTo, type Range } from './units';

export type Step = Interval['step'];

export const STEP_LENGTHS: Record<Step, number> = { second: SECOND, minute: MINUTE, hour: HOUR };

const NARROWEST = 10 * SECOND;
export const WIDEST = 30 * DAY;

/** The step at which a zoomed range is charted: the finest that keeps it to one page of rows. */
export function stepFor({ from, to }: Range): Step {
  if (to - from <= 30 * MINUTE) return 'second';
  return to - from <= 2 * DAY ? 'minute' : 'hour';
}

/** The nearest range that can be charted: ten seconds to thirty days, on whole seconds or minutes. */
export function zoomable(range: Range): Range {
  const wanted = Math.min(Math.max(range.to - range.from, NARROWEST), WIDEST);
  const unit = wanted <= 30 * MINUTE ? SECOND : MINUTE;
  const length = Math.ceil(wanted / unit) * unit;
  const from = Math.max(0, floorTo((range.from + range.to - wanted) / 2, unit));
  return { from, to: from + length };
}

/** A range of this length with `time` in its middle. */
export function around(time: number, length: number): Range {
  return zoomable({ from: time - length / 2, to: time + length / 2 });
}
