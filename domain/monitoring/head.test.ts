import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR, floorTo } from '../platform/time/units';
import { unpackReadings } from '../readings/pack';
import { addReadings } from './head';

const ROOM = 150;

test('every reading ends up in one place, no chunk spans two hours, and the head stays small', () => {
  const seconds = fc.uniqueArray(fc.nat(7500), { minLength: 1, maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(
      seconds,
      fc.boolean(),
      fc.integer({ min: 1, max: 20 }),
      (drawn, isInOrder, perMessage) => {
        const all = (isInOrder ? drawn.toSorted((a, b) => a - b) : drawn).map((second) => ({
          t: second * 1000,
          Hr: 50 + (second % 40),
        }));
        let head = { open: new Uint8Array(), newestAt: -Infinity };
        const stored = [];
        for (let at = 0; at < all.length; at += perMessage) {
          const message = all.slice(at, at + perMessage).sort((a, b) => a.t - b.t);
          const { chunks, open } = addReadings(head, message, ROOM);
          head = { open, newestAt: Math.max(head.newestAt, message.at(-1)!.t) };
          expect(open.length).toBeLessThanOrEqual(ROOM);
          for (const { hour, packed } of [
            ...chunks,
            { hour: floorTo(head.newestAt, HOUR), packed: open },
          ]) {
            expect(unpackReadings(packed).filter(({ t }) => floorTo(t, HOUR) !== hour)).toEqual([]);
          }
          stored.push(...chunks.flatMap(({ packed }) => unpackReadings(packed)));
        }
        const inOrder = (readings) => readings.toSorted((a, b) => a.t - b.t);
        expect(inOrder([...stored, ...unpackReadings(head.open)])).toEqual(inOrder(all));
      },
    ),
    { numRuns: 50 },
  );
});
