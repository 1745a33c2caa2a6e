import { median } from 'simple-statistics';
import { readRecording } from '#device-sim/recording/parse-recording';
import { judge, type Memory } from '#domain/alarms/judge';
import { alarmPolicy } from '#domain/alarms/policy';
import { isMoving } from '#domain/alarms/presence';
import { isTechnical, type AlarmType } from '#domain/alarms/types';
import { DEFAULT_DELAYS } from '#domain/people/alarm-delays';
import { MINUTE, SECOND } from '#domain/platform/time/units';
import { defaultCareSettings } from '#domain/sensors/care-settings';
import { parseVitals } from '#domain/sensors/parse-vitals';
import type { Reading } from '#domain/sensors/reading';
import { report } from '../measure';

const POLICY = alarmPolicy({
  settings: defaultCareSettings('02:00:00:00:00:01', 'UTC'),
  pauses: [],
});
const { sustainSeconds, minorSustainSeconds, noVitalsSeconds, afterMovementSeconds } =
  DEFAULT_DELAYS;
const STRUGGLE = MINUTE;
/** An event is followed for this long after its alarm is due. */
const FOLLOWED = 2 * MINUTE;

interface Danger {
  type: AlarmType;
  /** The seconds that the rules allow, counted from `after` into the event. */
  allowed: number;
  after?: number;
  plant(real: Reading, into: number): Partial<Reading>;
}

const BREATHLESS = { Hr: undefined, Rr: undefined, Motion: 0 };
const limit = (type: AlarmType, values: Partial<Reading>, allowed: number): Danger => ({
  type,
  allowed,
  plant: () => values,
});

const DANGERS: Record<string, Danger> = {
  'Breathing stops in a still sleeper': limit('NoVitals', BREATHLESS, noVitalsSeconds),
  'It stops after a minute of struggle': {
    type: 'NoVitals',
    allowed: afterMovementSeconds,
    after: STRUGGLE,
    plant: (_, into) => ({ ...BREATHLESS, Motion: into < STRUGGLE ? 6 : 0 }),
  },
  'The heart goes on without breath': limit('NoVitals', { ...BREATHLESS, Hr: 58 }, noVitalsSeconds),
  'It stops, and the bed then reads as empty': {
    type: 'NoVitals',
    allowed: noVitalsSeconds,
    plant: (_, into) => ({ ...BREATHLESS, Occupied: Number(into < 20 * SECOND) }),
  },
  'Heart 104': limit('HrHigh', { Hr: 104 }, minorSustainSeconds),
  'Heart 140': limit('HrHigh', { Hr: 140 }, sustainSeconds),
  'Heart 43': limit('HrLow', { Hr: 43 }, minorSustainSeconds),
  'Heart 35': limit('HrLow', { Hr: 35 }, sustainSeconds),
  'Breath 30.5': limit('RrHigh', { Rr: 30.5 }, minorSustainSeconds),
  'Breath 38': limit('RrHigh', { Rr: 38 }, sustainSeconds),
  'Breath 8.5': limit('RrLow', { Rr: 8.5 }, minorSustainSeconds),
  'Breath 5': limit('RrLow', { Rr: 5 }, sustainSeconds),
  'Breath 26': limit('RrRaised', { Rr: 26 }, DEFAULT_DELAYS.raisedBreathMinutes * 60),
};

/** No rule can judge a heart that the radar does not find. These show how much that costs. */
const WHERE_FOUND: Record<string, Danger> = Object.fromEntries(
  Object.entries({ 104: minorSustainSeconds, 140: sustainSeconds }).map(([Hr, allowed]) => [
    `Heart ${Hr}, only where the radar found one`,
    { type: 'HrHigh', allowed, plant: (real) => ({ Hr: real.Hr && Number(Hr) }) },
  ]),
);

/** Counts the alarms in a recording of uneventful nights, and then plants dangers all through it. */
export async function run() {
  const file = process.env.NIGHTS_FILE;
  if (!file) return console.log('  Not measured: set NIGHTS_FILE to a CSV file of whole nights.');
  const { readings: recorded, clock } = await readRecording(file);
  const start = clock?.hasDate ? clock.at : Date.UTC(2026, 0, 1) + (clock?.at ?? 0);
  const readings = recorded.flatMap(({ t, ...values }) => {
    const at = start + t * SECOND;
    return parseVitals({ readings: [{ t: at, ...values }] }, at).readings;
  });

  const { findings } = judge({ rules: {} }, readings, POLICY);
  const clinical = findings.filter(({ type }) => !isTechnical(type));
  const waking = clinical.filter(({ priority }) => priority !== 'low');
  report('Medium or high alarms, technical ones aside', waking.length, '', { atMost: 16 });
  report('Low alarms, which make no sound', clinical.length - waking.length);
  report('Technical alarms', findings.length - clinical.length);

  const sites = sitesIn(readings);
  const rows = Object.entries({ ...DANGERS, ...WHERE_FOUND }).map(([event, danger]) => {
    const outcomes = sites.flatMap((site) => plant(readings, site, danger) ?? []);
    const delays = outcomes.flatMap(({ delay }) => delay ?? []);
    const inTime = outcomes.filter(({ isInTime }) => isInTime).length;
    return {
      event,
      planted: outcomes.length,
      'caught %': Math.floor((1000 * delays.length) / outcomes.length) / 10,
      'in time %': Math.floor((1000 * inTime) / outcomes.length) / 10,
      'rule s': danger.allowed,
      'median s': delays.length > 0 ? median(delays) : NaN,
      'worst s': Math.max(...delays),
    };
  });
  console.table(rows);
  const worst = Math.min(
    ...rows.filter(({ event }) => event in DANGERS).map((row) => row['in time %']),
  );
  report('Caught in time, of the kind that fares worst', worst, '%', { atLeast: 100 });
}

interface Site {
  index: number;
  memory: Memory;
}

/** Each reading that follows one of a still, breathing sleeper with no alarm but a low one open. */
function sitesIn(readings: Reading[]): Site[] {
  let memory: Memory = { rules: {} };
  return readings.flatMap((reading, index) => {
    memory = judge(memory, [reading], POLICY);
    const isQuiet = Object.values(memory.rules).every(
      ({ open }) => (open?.priority ?? 'low') === 'low',
    );
    const isAsleep = reading.Rr !== undefined && reading.Occupied !== 0 && !isMoving(reading);
    return isQuiet && isAsleep ? { index: index + 1, memory } : [];
  });
}

/** Nothing if the recording breaks off too soon. In time is at the first reading that is due, or before. */
function plant(readings: Reading[], { index, memory }: Site, danger: Danger) {
  const { type, allowed, after = 0 } = danger;
  const beganAt = readings[index]?.t ?? Infinity;
  const endsAt = beganAt + after + allowed * SECOND + FOLLOWED;
  const planted: Reading[] = [];
  for (let at = index; (planted.at(-1)?.t ?? 0) < endsAt; at++) {
    const real = readings[at];
    if (!real || real.t - readings[at - 1]!.t > MINUTE) return undefined;
    planted.push({ ...real, Occupied: 1, ...danger.plant(real, real.t - beganAt) });
  }
  const from = planted.find(({ t }) => t >= beganAt + after)!.t;
  const dueAt = planted.find(({ t }) => t >= from + allowed * SECOND)!.t;
  const alarm = judge(memory, planted, POLICY).findings.find((found) => found.type === type);
  return {
    delay: alarm && (alarm.openedAt - from) / SECOND,
    isInTime: alarm !== undefined && alarm.openedAt <= dueAt,
  };
}
