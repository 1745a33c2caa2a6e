import { MINUTE, SECOND } from '#domain/platform/time/units';
import type { Reading } from '#domain/sensors/reading';
import { chance, wander } from './noise';
import { simulateReading, type Sleeper } from './physiology';

/*
 * What a bedside radar makes of a sleeper. It finds the heart under half of the time, loses both
 * rates when they move and for a while after, drops the breath now and then for no reason, and
 * flickers. Like the sleeper, it gives the same reading for the same time.
 */

const [HEART, RESTLESS, SETTLE, DROPOUT, FLICKER] = [100, 110, 120, 130, 140];

const MOVING_ABOVE = 0.5;
const SPELL = 2 * MINUTE;
const GETTING_UP = 20 * SECOND;
const LONGEST_SETTLING = 40 * SECOND;

const NOTHING = { Hr: 0, Rr: 0 };

/** One reading that stands for a minute or more, so without anything that lasts only seconds. */
export function radarSummary(sleeper: Sleeper, t: number): Reading {
  const reading = simulateReading(sleeper, t);
  if (reading.Occupied === 0) return reading;
  const Motion = Math.max(reading.Motion ?? 0, restlessnessAt(sleeper, t));
  if (Motion > MOVING_ABOVE) return { ...reading, ...NOTHING, Motion };
  const findsHeart = wander(sleeper.seed, HEART, t / (3 * MINUTE)) > 0;
  return findsHeart ? reading : { ...reading, Hr: 0 };
}

export function radarReading(sleeper: Sleeper, t: number): Reading {
  const { seed } = sleeper;
  const reading = radarSummary(sleeper, t);
  const flicker = chance(seed, FLICKER, Math.floor(t / (2 * SECOND)));
  if (flicker < 0.002) return { ...reading, ...NOTHING, Occupied: 1 - (reading.Occupied ?? 0) };
  if (reading.Occupied === 0) return reading;
  if (simulateReading(sleeper, t + GETTING_UP).Occupied === 0)
    return { ...reading, ...NOTHING, Motion: 4.5 };
  if (flicker > 0.997) return { ...reading, Motion: 1.2 };

  const settlesIn = LONGEST_SETTLING * chance(seed, SETTLE, Math.floor(t / SPELL));
  const isSettling = (radarSummary(sleeper, t - settlesIn).Motion ?? 0) > MOVING_ABOVE;
  const dropsFor = chance(seed, DROPOUT, Math.floor(t / SPELL)) < 0.1 ? 20 * SECOND : 0;
  const isDropped = Math.abs((t % SPELL) - MINUTE) < dropsFor / 2;
  return isSettling || isDropped ? { ...reading, ...NOTHING } : reading;
}

function restlessnessAt({ seed }: Sleeper, t: number): number {
  if (chance(seed, RESTLESS, Math.floor(t / SPELL)) >= 0.1) return 0;
  return Math.round(25 + 15 * wander(seed, RESTLESS + 1, t / (6 * SECOND))) / 10;
}
