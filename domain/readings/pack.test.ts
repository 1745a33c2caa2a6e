import fc from 'fast-check';
import { expect, test } from 'vitest';
import { READING_PROPERTIES, mergeReadings } from '../sensors/reading';
import { CorruptDataError } from './bits';
import { packReadings, unpackReadings } from './pack';
import { packRollups, rollUp, unpackRollups } from './rollup';

const HOUR_START = Date.UTC(2026, 10, 1, 5);

const value = fc.oneof(
  fc.integer({ min: 0, max: 3 }),
  fc.integer({ min: -1e11, max: 1e11 }).map((n) => n / 100 + 0),
);
const hourOfReadings = fc
  .array(
    fc.tuple(
      fc.nat(3599),
      fc.dictionary(fc.constantFrom(...READING_PROPERTIES), value, { noNullPrototype: true }),
    ),
    { maxLength: 80 },
  )
  .map((rows) =>
    mergeReadings(rows.map(([second, values]) => ({ t: HOUR_START + second * 1000, ...values }))),
  );

test('readings and their rollups come back exactly', () => {
  fc.assert(
    fc.property(hourOfReadings, (readings) => {
      expect(unpackReadings(packReadings(readings))).toEqual(readings);
      const rollups = rollUp(readings, (t) => t - (t % 60_000));
      expect(unpackRollups(packRollups(rollups))).toEqual(rollups);
    }),
  );
});

test('format 1 stays readable', () => {
  expect(unpackReadings(Buffer.from('AWAAAABq5sdRRCbgerXuGmlgoA==', 'base64'))).toEqual([
    { t: HOUR_START, Hr: 62, Stress: 2.1 },
    { t: HOUR_START + 3000, Hr: 61, Rr: 14 },
  ]);
});

test('a newer format is refused by name', () => {
  expect(() => unpackReadings(Uint8Array.of(2, 255))).toThrow(/format 2/);
});

test('damaged bytes give an error of their own kind, or readings, and never hang', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
      try {
        expect(unpackReadings(Uint8Array.of(1, ...bytes)).length).toBeLessThanOrEqual(3600);
      } catch (error) {
        expect(error).toBeInstanceOf(CorruptDataError);
      }
    }),
  );
});
