import { expect, test } from 'vitest';
import { BREATHLESS, EMPTY, MOVING, WELL, alarmsIn } from '../../test/support/stretches';

// prettier-ignore
test.each([
  ['fifteen restless minutes are a poor signal', [[901, MOVING], [1, WELL]], ['PoorSignal low 900 901']],
  ['still ones are not', [[1000, BREATHLESS]], ['NoVitals high 60']],
  ['eight hours of the same values are frozen', [[8 * 3600, { Hr: 71, Motion: 0 }], [1, WELL]], ['Frozen medium 1800 28800']],
  ['whatever the occupancy flickers', [[1801, (second) => (second % 45 === 44 ? EMPTY : { Motion: 0 })]], ['Frozen medium 1800']],
  ['an outage holds the count', [[1000, { Motion: 0 }], [600, null], [900, { Motion: 0 }]], ['Frozen medium 2401']],
  ['an empty bed is not frozen', [[3600, { ...EMPTY, Motion: 0 }]], []],
])('%s', (_, stretches, alarms, policy = {}) => {
  expect(alarmsIn(stretches, policy)).toEqual(alarms);
});
