import { expect, test } from 'vitest';
import { BREATHLESS, EMPTY, MOVING, WELL, alarmsIn, at } from '../../test/support/stretches';

const paused = (pause) => ({ pauses: [{ kind: 'bed', from: at(0), ...pause }] });

// prettier-ignore
test.each([
  ['a run starts afresh when a pause ends', [[90, { Hr: 140 }]], ['HrHigh=140 high 75'], paused({ until: at(60) })],
  ['a short pause stops every alarm', [[60, { Hr: 140 }], [90, BREATHLESS]], [], paused({ until: at(3600) })],
  ['a long one leaves the urgent ones on', [[400, { Hr: 120 }], [20, { Hr: 140 }], [90, BREATHLESS]], ['HrHigh=140 high 415', 'NoVitals high 480'], paused({ until: at(7200), keepsUrgentOn: true })],
  ['an away bed is not judged', [[290, { Hr: 140 }], [9, MOVING], [600, EMPTY]], [], paused({ kind: 'away' })],
  ['until it has had vitals for five minutes', [[200, WELL], [20, MOVING], [100, { Hr: 140 }]], ['InBedWhileAway medium 300', 'HrHigh=140 high 315'], paused({ kind: 'away' })],
  ['and then losing them is an alarm', [[301, WELL], [900, BREATHLESS]], ['InBedWhileAway medium 300', 'NoVitals high 361'], paused({ kind: 'away' })],
  ['the question ends with the absence', [[500, WELL]], ['InBedWhileAway medium 300 400'], paused({ kind: 'away', until: at(400) })],
])('%s', (_, stretches, alarms, policy = {}) => {
  expect(alarmsIn(stretches, policy)).toEqual(alarms);
});
