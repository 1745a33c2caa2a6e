import { deepStrictEqual } from 'node:assert';
import { mean, median } from 'simple-statistics';
import { NIGHTS_TO_LEARN, TUNING, assess, type Tuning } from '#domain/reports/nights/baseline';
import { MEASURES, type Measure, type Measures } from '#domain/reports/nights/measure';
import { DEFAULT_THRESHOLDS } from '#domain/sensors/thresholds';
import { report } from '../measure';
import { shifted, wellNights, type SimulatedNight } from '../simulated-nights';

const WELL_NIGHTS = 56;
const DECLINING_NIGHTS = 60;
const FALSE_FLAGS_ALLOWED = 3;

/** The change each night. A decline of none shows what is found by chance. */
const DECLINES: [Measure, number[]][] = [
  ['heartRate', [0, 0.25, 0.5, 1, 2]],
  ['breathRate', [0, 0.1, 0.2, 0.4, 0.8]],
  ['minutesInBed', [0, -2, -5, -10]],
];
const DEFAULT_LIMITS: Measures = {
  heartRate: DEFAULT_THRESHOLDS.AlertMaxhr,
  breathRate: DEFAULT_THRESHOLDS.AlertMaxrr,
};
/** Where the NEWS2 chart first scores a rate as raised. */
const TIGHT_LIMITS: Measures = { heartRate: 90, breathRate: 20 };

type Resident = SimulatedNight[];

const residents = (firstSeed: number, count: number): Resident[] =>
  Array.from({ length: count }, (_, index) =>
    wellNights(firstSeed + index, WELL_NIGHTS + DECLINING_NIGHTS),
  );

const upTo = (nights: Resident, last: number) =>
  nights.slice(0, last + 1).map(({ measures }) => measures);

const isOver = ({ peaks }: SimulatedNight, measure: Measure, limits: Measures) =>
  (peaks[measure] ?? 0) > (limits[measure] ?? Infinity);

/** For each 100 measured nights of well residents, from the first that can be judged. */
function falseRate(all: Resident[], flags: (nights: Resident, index: number) => boolean) {
  const judged = all.flatMap((nights) =>
    nights.flatMap(({ measures }, index) =>
      index >= NIGHTS_TO_LEARN && measures.heartRate ? Number(flags(nights, index)) : [],
    ),
  );
  return 100 * mean(judged);
}

function falseFlags(all: Resident[], tuning: Tuning) {
  return falseRate(all, (nights, index) => {
    const soFar = upTo(nights, index);
    return MEASURES.some((measure) => assess(soFar, measure, tuning).isFlagged);
  });
}

/** The night of the decline on which each method first notices it, or Infinity. */
function race(well: Resident, measure: Measure, perNight: number, tuning: Tuning) {
  const nights = well.map((night, index) =>
    shifted(night, measure, perNight * Math.max(0, index + 1 - WELL_NIGHTS)),
  );
  const first = (notices: (night: SimulatedNight, index: number) => boolean) => {
    const found = nights.findIndex((night, index) => index >= WELL_NIGHTS && notices(night, index));
    return found < 0 ? Infinity : found + 1 - WELL_NIGHTS;
  };
  const direction = measure === 'minutesInBed' ? 'below' : 'above';
  return {
    flag: first((_, index) => {
      const { isFlagged, side } = assess(upTo(nights, index), measure, tuning);
      return isFlagged && side === direction;
    }),
    limit: first((night) => isOver(night, measure, DEFAULT_LIMITS)),
    tight: first((night) => isOver(night, measure, TIGHT_LIMITS)),
  };
}

/** The quickest to find declines, among those with few enough false flags. */
function tune(all: Resident[]): Tuning | undefined {
  const delay = (tuning: Tuning) =>
    mean(
      DECLINES.flatMap(([measure, speeds]) =>
        speeds
          .filter((speed) => speed !== 0)
          .flatMap((speed) => all.map((one) => race(one, measure, speed, tuning).flag)),
      ).map((night) => Math.min(night, DECLINING_NIGHTS)),
    );
  return [1.5, 2, 2.5]
    .flatMap((band) => [3.5, 4, 5].flatMap((far) => [2, 3].map((run) => ({ band, far, run }))))
    .filter((tuning) => falseFlags(all, tuning) <= FALSE_FLAGS_ALLOWED)
    .map((tuning) => ({ tuning, delay: delay(tuning) }))
    .sort((a, b) => a.delay - b.delay)[0]?.tuning;
}

/** Seeded, so the figures are the same on any machine. Tuning and reporting share no resident. */
export function run() {
  deepStrictEqual(TUNING, tune(residents(1, 50)));

  const all = residents(1001, 200);
  report('False flags in 100 nights', falseFlags(all, TUNING));
  for (const [name, limits] of Object.entries({ default: DEFAULT_LIMITS, tight: TIGHT_LIMITS })) {
    const rate = falseRate(all, (nights, index) =>
      MEASURES.some((measure) => isOver(nights[index]!, measure, limits)),
    );
    report(`Nights in 100 over the ${name} fixed limits`, rate);
  }
  console.table(
    DECLINES.flatMap(([measure, speeds]) =>
      speeds.map((perNight) => {
        const races = all.map((one) => race(one, measure, perNight, TUNING));
        const before = (rival: 'limit' | 'tight') =>
          races.filter((one) => one.flag < one[rival]).length;
        const middle = (method: 'flag' | 'limit') =>
          median(races.map((one) => Math.min(one[method], DECLINING_NIGHTS + 1)));
        return {
          measure,
          perNight,
          [`found of ${all.length}`]: races.filter(({ flag }) => flag < Infinity).length,
          'before default': before('limit'),
          'before tight': before('tight'),
          'median night': middle('flag'),
          "default's median night": middle('limit'),
        };
      }),
    ),
  );
}
