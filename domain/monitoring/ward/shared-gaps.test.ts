import { expect, test } from 'vitest';
import { MINUTE, iso } from '../../platform/time/units';
import { sharedGaps } from './shared-gaps';

const gap = (from: number, to: number) => ({ from: iso(from * MINUTE), to: iso(to * MINUTE) });

test('beds with the same gaps share an entry, after any that is still silent', () => {
  const beds = [
    { room: 1, gaps: [gap(10, 30)] },
    { room: 2, gaps: [] },
    { room: 3, gaps: [gap(10, 30), gap(40, 45)] },
    { room: 4, gaps: [gap(10, 30)] },
    { room: 5, gaps: [gap(57, 60)] },
  ];
  const entries = sharedGaps(beds, iso(60 * MINUTE));
  expect(entries.map((one) => [one.beds.map(({ room }) => room), one.length / MINUTE])).toEqual([
    [[5], 3],
    [[3], 25],
    [[1, 4], 20],
  ]);
});
