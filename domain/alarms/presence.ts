import { MINUTE, SECOND } from '../platform/time/units';
import type { Reading } from '../sensors/reading';

/** A change of occupancy or motion that is shorter than this is a flicker. */
export const FLICKER = 5 * SECOND;

/** Movement or trouble this close to the bed emptying is taken to be its cause. */
export const JUST_BEFORE = MINUTE;

const STILL_UP_TO = 0.5;

/** A yes or no from the sensor, without its flickers. */
export interface Steady {
  is: boolean;
  since: number;
  /**
   * Readings have been saying the opposite. `weight` is for how much longer than they have agreed,
   * and `isLast` whether the newest does.
   */
  doubt?: { since: number; weight: number; isLast: boolean };
}

/** What every rule knows of the bed: whether someone is in it, and what the sensor can measure. */
export interface Presence {
  /** The time of the last reading. */
  at: number;
  occupied: Steady;
  moving: Steady;
  /** The last reading from an occupied bed, unless that is the last of all. */
  inBedAt?: number;
  /** The bed is empty, and there was movement as it emptied. */
  hasWalkedOut?: true;
  /** When the sensor first gave each rate. */
  firstHrAt?: number;
  firstRrAt?: number;
}

/** What the last reading said, flicker or not. */
export function lastSaid({ is, doubt }: Steady): boolean {
  return doubt?.isLast ? !is : is;
}

/** Whether it is so, and the last reading agrees. */
export function isSurely(steady: Steady, expected: boolean): boolean {
  return steady.is === expected && lastSaid(steady) === expected;
}

export function hasVitals({ Hr, Rr }: Reading): boolean {
  return Hr !== undefined || Rr !== undefined;
}

export function isMoving({ Motion = 0 }: Pick<Reading, 'Motion'>): boolean {
  return Motion > STILL_UP_TO;
}

export function nextPresence(before: Presence | undefined, reading: Reading): Presence {
  const { t, Hr, Rr, Occupied } = reading;
  // Without the field, vitals show that someone is there until the sensor says otherwise.
  const saysOccupied =
    Occupied === undefined
      ? hasVitals(reading) || (before !== undefined && lastSaid(before.occupied))
      : Occupied !== 0;
  const elapsed = t - (before?.at ?? t);
  const wasOccupied = before?.occupied ?? { is: saysOccupied, since: t };
  const occupied = steadied(wasOccupied, saysOccupied, t, elapsed);
  const moving = steadied(before?.moving ?? { is: false, since: 0 }, isMoving(reading), t, elapsed);
  const hasWalkedOut =
    !occupied.is && (wasOccupied.is ? hasMovedLately({ occupied, moving }) : before?.hasWalkedOut);
  return {
    at: t,
    occupied,
    moving,
    inBedAt: isSurely(occupied, true) ? undefined : before && lastInBed(before),
    hasWalkedOut: hasWalkedOut || undefined,
    firstHrAt: Hr === undefined ? before?.firstHrAt : Math.min(before?.firstHrAt ?? t, t),
    firstRrAt: Rr === undefined ? before?.firstRrAt : Math.min(before?.firstRrAt ?? t, t),
  };
}

export function lastInBed({ at, occupied, inBedAt }: Presence): number | undefined {
  return isSurely(occupied, true) ? at : inBedAt;
}

/** Whether there has been movement since just before the bed was last entered or left. */
export function hasMovedLately({
  occupied,
  moving,
}: Pick<Presence, 'occupied' | 'moving'>): boolean {
  return moving.is || moving.since > occupied.since - JUST_BEFORE;
}

/**
 * A reading holds until the next one, so one reading of a sensor that reports every 30 s is no
 * flicker. A change is known only once it has lasted, and is then dated from its start.
 */
function steadied(before: Steady, says: boolean, t: number, elapsed: number): Steady {
  if (!before.doubt && says === before.is) return before;
  let { is, since, doubt } = before;
  if (doubt) {
    const weight = doubt.weight + (doubt.isLast ? elapsed : -elapsed);
    if (weight >= FLICKER) [is, since] = [!is, doubt.since];
    doubt = weight > 0 && weight < FLICKER ? { ...doubt, weight } : undefined;
  }
  if (says === is) return { is, since, doubt: doubt && { ...doubt, isLast: false } };
  return { is, since, doubt: { since: t, weight: 0, ...doubt, isLast: true } };
}

/** Since when the bed has been empty, if the last reading says that it is. */
export function emptySince({ occupied }: Presence): number | undefined {
  if (lastSaid(occupied)) return undefined;
  return occupied.is ? occupied.doubt?.since : occupied.since;
}
