import { DAY, floorTo } from './units';
import { inZone } from './zones';

/**
 * Gives a zone's lead on UTC at a time, in milliseconds. Asking Temporal is slow, so for times
 * that come in order it is asked only twice a day, except on a day when the clocks change.
 */
export function offsetsIn(zone: string): (time: number) => number {
  const exactly = (time: number): number => inZone(time, zone).offsetNanoseconds / 1e6;
  let day = NaN;
  let before = 0;
  let after = 0;
  let changesAt = 0;
  return (time) => {
    if (floorTo(time, DAY) !== day) {
      day = floorTo(time, DAY);
      before = exactly(day);
      after = exactly(day + DAY);
      const change = before === after ? null : inZone(day, zone).getTimeZoneTransition('next');
      changesAt = change?.epochMilliseconds ?? Infinity;
    }
    return time < changesAt ? before : after;
  };
}
