import fc from 'fast-check';
import { HOUR, MINUTE, SECOND } from '#domain/platform/time/units';
import type { Reading } from '#domain/sensors/reading';

/** The ways in which a sensor goes wrong, and what staff are owed for each, worked out with none of our code. */

interface Moment {
  /** What a sound sensor would send now. */
  readings: Reading[];
  /** When this stretch began, and how many messages into it this is. */
  since: number;
  count: number;
}

interface Fault {
  send(moment: Moment): object | string | undefined;
  /** How many minutes it may leave a bed unprotected with nobody told. Absent if it does no harm. */
  toldWithin?: number;
}

const each = (change: (reading: Reading, moment: Moment) => object) => (moment: Moment) => ({
  readings: moment.readings.map((reading) => ({ ...reading, ...change(reading, moment) })),
});

export const FAULTS = {
  none: { send: each(() => ({})) },
  flicker: {
    send: each(({ t }) => ((t / SECOND) % 45 === 0 ? { Hr: 0, Rr: 0, Occupied: 0 } : {})),
  },
  outage: { send: () => undefined, toldWithin: 4 },
  garbage: { send: () => '{"readings": [{', toldWithin: 4 },
  unreadable: {
    send: ({ readings }) => ({ readings: readings.map(({ t }) => ({ t, Hr: '?' })) }),
    toldWithin: 4,
  },
  repeats: { send: ({ since }) => ({ readings: [{ t: since, Hr: 70, Rr: 15 }] }), toldWithin: 4 },
  stoppedClock: { send: each((_, { since }) => ({ t: since })), toldWithin: 4 },
  slowClock: { send: each(({ t }) => ({ t: t - 3 * MINUTE })), toldWithin: 4 },
  fastClock: { send: each(({ t }) => ({ t: t + HOUR })), toldWithin: 4 },
  wildClock: {
    send: each(({ t }, { count }) => ({ t: t - HOUR - ((count * 7919) % 97) * 10 * MINUTE })),
    toldWithin: 17,
  },
  rare: {
    send: ({ readings, since }) => {
      const due = readings.filter(({ t }) => (t - since) % (70 * SECOND) === 0);
      return due.length > 0 ? { readings: due } : undefined;
    },
    toldWithin: 9,
  },
  frozen: { send: each(() => ({ Hr: 71, Rr: 15, Motion: 0 })), toldWithin: 32 },
} satisfies Record<string, Fault>;

export const story = (lengths: number[]) =>
  fc.array(
    fc.record({
      fault: fc.constantFrom(...(Object.keys(FAULTS) as (keyof typeof FAULTS)[])),
      minutes: fc.constantFrom(...lengths),
      /** At its start, staff pause the bed for this many minutes, or the server restarts. */
      pause: fc.constantFrom(0, 0, 0, 0, 0, 3, 90),
      restart: fc.boolean(),
    }),
    { minLength: 5, maxLength: 9 },
  );

export type Stretch = ReturnType<typeof story> extends fc.Arbitrary<(infer T)[]> ? T : never;

/** Minute by minute, the stretch that a story is in and how many minutes of it have passed. */
export function minutesIn(stretches: Stretch[]) {
  return stretches.flatMap((stretch) =>
    Array.from({ length: stretch.minutes }, (_, minute) => ({ ...stretch, minute })),
  );
}

export function soundReadings(from: number, to: number): Reading[] {
  return Array.from({ length: (to - from) / SECOND }, (_, n) => {
    const t = from + n * SECOND;
    return { t, Hr: 60 + ((t / SECOND) % 11), Rr: 15, Motion: 0, Occupied: 1 };
  });
}

/** Follows one bed, and says when it has been let down. */
export class Promises {
  private untold = 0;
  private readonly allowances = new Set<number>();
  private soundFor = 0;
  private hasReported = false;

  /** Call once a minute with what staff can see. Returns the promise that is broken, if one is. */
  check(
    fault: keyof typeof FAULTS,
    seen: { hasAlarm: boolean; isPaused: boolean; isProtected: boolean },
  ) {
    const { toldWithin }: Fault = FAULTS[fault];
    this.soundFor = toldWithin ? 0 : this.soundFor + 1;
    if (!toldWithin || seen.hasAlarm || seen.isPaused) {
      this.untold = 0;
      this.allowances.clear();
    } else this.untold++;
    // Faults that take different times to notice can follow each other. A new bed has a quarter of an hour.
    this.allowances.add(toldWithin ?? 0).add(this.hasReported ? 0 : 17);
    const allowed = [...this.allowances].reduce((sum, minutes) => sum + minutes);
    this.hasReported ||= !toldWithin;

    if (this.untold > allowed) return `unprotected for ${this.untold} minutes with nobody told`;
    if (this.soundFor > 6 && seen.hasAlarm) return 'an alarm on a sound bed';
    if (this.soundFor > 6 && seen.isProtected === seen.isPaused)
      return 'the wrong word on its tile';
    return undefined;
  }
}
