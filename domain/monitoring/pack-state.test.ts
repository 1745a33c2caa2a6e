import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLANK_STATE } from './head';
import { packState, unpackState } from './pack-state';

const time = fc.oneof(fc.constant(0), fc.integer({ min: 1.7e12, max: 1.9e12 }));
const value = fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((number) => number + 0);

test('a state comes back exactly', () =>
  fc.assert(
    fc.property(fc.tuple(time, time, time), value, ([newestAt, at, since], Motion) => {
      const state = {
        ...BLANK_STATE,
        newestAt,
        presence: {
          at,
          occupied: { is: true, since },
          moving: { is: false, since: 0, doubt: { since, weight: 1000, isLast: true } },
          inBedAt: at,
          firstRrAt: since,
        },
        latest: { t: at, Motion, RssHrMv: Motion },
        signal: {
          ...BLANK_STATE.signal,
          unused: { at, why: 'clock-stopped' },
          behind: { firstAt: since, steadySince: at, at: at + 1, stamp: since + 2, worstLag: 7 },
        },
        rules: {
          HrHigh: { lastAt: at, since, major: { since } },
          Frozen: { lastAt: at, values: [Motion] },
        },
      };
      expect(unpackState(packState(state))).toEqual(state);
    }),
    { seed: 2, numRuns: 300 },
  ));

test('the stored form stays as it is', () => {
  const stored =
    '[9000,1000,[-500,0,1000,{}],null,[0,[1,4000],[0,9000],null,5000,{}],{"rules":{}}]';
  expect(unpackState(stored)).toEqual({
    newestAt: 9000,
    latestAt: 8000,
    signal: { arrivedAt: 9500, watchedAt: 9000, stamp: 8000 },
    presence: {
      at: 9000,
      occupied: { is: true, since: 5000 },
      moving: { is: false, since: 0 },
      firstRrAt: 5000,
    },
    rules: {},
  });
});
