import { MINUTE, type Range } from '../../platform/time/units';

const SHORTEST_GAP = 2 * MINUTE;

/**
 * The stretches of a range without readings, given the minutes that have some, oldest first. One
 * that runs to the end counts only once it is longer than the sensor may stay quiet.
 */
export function gapsIn(range: Range, minutes: number[], allowedQuiet: number): Range[] {
  const gaps: Range[] = [];
  let from = range.from;
  for (const minute of minutes) {
    if (minute - from >= SHORTEST_GAP) gaps.push({ from, to: minute });
    from = minute + MINUTE;
  }
  if (range.to - from >= Math.max(SHORTEST_GAP, allowedQuiet)) gaps.push({ from, to: range.to });
  return gaps;
}
