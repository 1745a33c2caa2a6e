import { expect, test } from 'vitest';
import { EMPTY, WELL, alarmsIn } from '../../test/support/stretches';

const H = 3600;

// The readings begin at noon, so 22:00 is at 10 * H.
// prettier-ignore
test.each([
  ['half an hour out of bed at night', [[11 * H, WELL], [H, EMPTY], [60, WELL]], [`BedExit medium ${11.5 * H} ${12 * H + 30}`]],
  ['a shorter trip', [[11 * H, WELL], [H / 2, EMPTY], [60, WELL]], []],
  ['leaving before the watched hours counts from their start', [[9 * H, WELL], [2 * H, EMPTY]], [`BedExit medium ${10.5 * H}`]],
  ['an afternoon nap is not going to bed', [[4 * H, WELL], [14 * H, EMPTY]], []],
  ['getting up for the day', [[17.75 * H, WELL], [2 * H, EMPTY]], []],
  ['the hours are those of the bed', [[2 * H, WELL], [H, EMPTY]], [`BedExit medium ${2.5 * H}`], { timezone: 'Australia/Sydney' }],
])('%s', (_, stretches, alarms, policy = {}) => {
  expect(alarmsIn(stretches, { every: 30, ...policy })).toEqual(alarms);
});

test('a flicker neither restarts the count nor clears the alarm', () => {
  const flickering = (second) => (second % 45 > 42 ? WELL : EMPTY);
  expect(
    alarmsIn([
      [11 * H, WELL],
      [H, flickering],
    ]),
  ).toEqual([`BedExit medium ${11.5 * H}`]);
});
