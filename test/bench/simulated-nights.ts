import { probit } from 'simple-statistics';
import { chance } from '#device-sim/noise';
import { simulateReading } from '#device-sim/physiology';
import { DAY, HOUR, MINUTE, QUARTER_HOUR, floorTo } from '#domain/platform/time/units';
import { rollUp } from '#domain/readings/rollup';
import {
  MEASURES,
  measureNight,
  type Measure,
  type Measures,
} from '#domain/reports/nights/measure';

export interface SimulatedNight {
  measures: Measures;
  /** The highest rates sampled, which is what a fixed limit sees. */
  peaks: Measures;
}

/** The range of residents' night-to-night standard deviations, on top of the simulator's own. */
const VARIATION: Record<Measure, [least: number, most: number]> = {
  heartRate: [1.5, 4],
  breathRate: [0.4, 1],
  minutesInBed: [20, 50],
};
/** How much of one night's departure carries into the next. */
const PERSISTENCE = 0.4;
const ODD_NIGHTS = 0.03;
const ODDNESS = 2.5;
const MISSING_NIGHTS = 0.05;
const [SPREAD, NOISE, ODD, MISSING] = [100, 110, 120, 121];

/** A well resident's nights, sampled every five minutes and measured as the product does. */
export function wellNights(seed: number, count: number): SimulatedNight[] {
  const departures = MEASURES.map(() => 0);
  return Array.from({ length: count }, (_, index) => {
    let night = sampledNight(seed, index);
    const oddness = chance(seed, ODD, index) < ODD_NIGHTS ? ODDNESS : 1;
    MEASURES.forEach((measure, id) => {
      const [least, most] = VARIATION[measure];
      const deviation = least + (most - least) * chance(seed, SPREAD + id, 0);
      const noise = probit(chance(seed, NOISE + id, index)) * Math.sqrt(1 - PERSISTENCE ** 2);
      departures[id] = PERSISTENCE * departures[id]! + noise;
      night = shifted(night, measure, departures[id] * deviation * oddness);
    });
    return chance(seed, MISSING, index) < MISSING_NIGHTS ? { measures: {}, peaks: {} } : night;
  });
}

export function shifted(night: SimulatedNight, measure: Measure, by: number): SimulatedNight {
  const shift = (figures: Measures) =>
    figures[measure] === undefined ? figures : { ...figures, [measure]: figures[measure] + by };
  return { measures: shift(night.measures), peaks: shift(night.peaks) };
}

function sampledNight(seed: number, index: number): SimulatedNight {
  const from = index * DAY + 20 * HOUR;
  const readings = Array.from({ length: 144 }, (_, step) => {
    const { t, Hr, Rr, Occupied } = simulateReading(
      { seed, utcOffset: 0, restsFrom: Infinity },
      from + step * 5 * MINUTE,
    );
    return Occupied ? { t, Hr, Rr, Occupied } : { t, Occupied };
  });
  const quarters = rollUp(readings, (t) => floorTo(t, QUARTER_HOUR));
  const peak = (rate: 'Hr' | 'Rr') => Math.max(...readings.map((reading) => reading[rate] ?? 0));
  return {
    measures: measureNight(quarters, { from, to: from + 12 * HOUR }, QUARTER_HOUR),
    peaks: { heartRate: peak('Hr'), breathRate: peak('Rr') },
  };
}
