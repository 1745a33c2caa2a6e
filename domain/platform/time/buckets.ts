import { offsetsIn } from './offsets';
import { HOUR, MINUTE, QUARTER_HOUR, floorTo, isWithin, type Range } from './units';
import { inZone } from './zones';

export type BucketStep = 'minute' | 'hour' | 'day';

/**
 * Gives the start of the bucket that a time falls in. Hours are cut by the offset then in force,
 * so the two 01:00 hours of a night when clocks go back stay apart; days are calendar days.
 */
export function bucketStarts(step: BucketStep, zone: string): (time: number) => number {
  if (step === 'minute') return (time) => floorTo(time, MINUTE);
  if (step === 'hour') {
    const offsetAt = offsetsIn(zone);
    return (time) => {
      const offset = offsetAt(time);
      let start = floorTo(time + offset, HOUR) - offset;
      // Where clocks change part-way through an hour, as on Lord Howe Island, it starts with them.
      while (start + QUARTER_HOUR <= time && offsetAt(start) !== offset) start += QUARTER_HOUR;
      return start;
    };
  }
  let day: Range = { from: 0, to: 0 };
  return (time) => {
    if (!isWithin(time, day)) day = calendarDay(time, zone);
    return day.from;
  };
}

export function calendarDay(time: number, zone: string): Range {
  const local = inZone(time, zone);
  return {
    from: local.startOfDay().epochMilliseconds,
    to: local.toPlainDate().add({ days: 1 }).toZonedDateTime(zone).epochMilliseconds,
  };
}
