import { expect, test } from 'vitest';
import { EMPTY, WELL, alarmsIn } from '../../test/support/stretches';

// prettier-ignore
test.each([
  ['a value on the limit is inside it', [[400, { Hr: 100 }]], []],
  ['15 readings span only 14 s', [[15, { Hr: 111 }], [9, WELL]], []],
  ['a major breach opens after 15 s and clears after 60', [[16, { Hr: 111 }], [61, WELL]], ['HrHigh=111 medium 15 76']],
  ['a minor one takes five minutes', [[301, { Hr: 104 }]], ['HrHigh=104 medium 300']],
  ['exactly 10% past is minor', [[299, { Hr: 110, Rr: 8.1 }]], []],
  ['the high-priority band is major, however near the limit', [[16, { Rr: 31 }]], ['RrHigh=31 high 15']],
  ['a minor breach ends a major run', [[10, { Hr: 120 }], [5, { Hr: 104 }], [16, { Hr: 115 }]], ['HrHigh=120 medium 30']],
  ['a home can have 15 s for every breach', [[16, { Hr: 101 }]], ['HrHigh=101 medium 15'], { delays: { minorSustainSeconds: 15 } }],
  ['a dip of 4 s does not end a run', [[10, { Hr: 120 }], [4, WELL], [5, { Hr: 120 }]], ['HrHigh=120 medium 15']],
  ['a dip of 5 s does', [[10, { Hr: 140 }], [5, WELL], [16, { Hr: 120 }]], ['HrHigh=120 medium 30']],
  ['a gap of over 60 s ends a run', [[10, { Hr: 120 }], [60, null], [10, { Hr: 120 }]], []],
  ['losing the signal never clears', [[16, { Hr: 120 }], [1, WELL], [600, null], [30, WELL]], ['HrHigh=120 medium 15']],
  ['an empty bed is not judged', [[60, { Hr: 140, Occupied: 0 }]], []],
  ['nor are flickers in one', [[600, (second) => (second % 45 === 9 ? { Hr: 140 } : EMPTY)]], []],
  ['flickers of an empty bed hide nothing', [[20, (second) => (second % 4 === 2 ? EMPTY : { Hr: 140 })]], ['HrHigh=140 high 15']],
  ['priority and value rise, and stay', [[16, { Hr: 120 }], [1, { Hr: 131 }], [5, { Hr: 120 }]], ['HrHigh=131 high 15']],
  ['the worst of a low rate is its lowest', [[16, { Hr: 39 }], [1, { Hr: 33 }], [5, { Hr: 44 }]], ['HrLow=33 high 15']],
  ['an empty limit falls back to the band', [[400, { Hr: 130, Rr: 8.5 }], [16, { Hr: 131, Rr: 8 }]], ['HrHigh=131 high 415', 'RrLow=8 high 415'], { thresholds: {} }],
  ['stress is low priority', [[16, { Stress: 5.1 }]], ['StressHigh=5.1 low 15']],
  ['restlessness ends with leaving the bed', [[16, { Motion: 8 }], [9, EMPTY]], ['MotionHigh=8 low 15 21']],
  ['apnea opens at once', [[3, { Apneaperminute: 1 }], [1, { Apneaperminute: 2 }], [61, { Apneaperminute: 0 }]], ['Apnea=2 high 3 64']],
  ['breathing at 25 is raised after ten minutes', [[601, { Rr: 25 }]], ['RrRaised=25 medium 600']],
  ['unless it has an alarm already', [[700, { Rr: 35 }]], ['RrHigh=35 high 15']],
  ['or is usual for the resident', [[700, { Rr: 27 }]], [], { raisedBreathRate: 28 }],
])('%s', (_, stretches, alarms, policy = {}) => {
  expect(alarmsIn(stretches, policy)).toEqual(alarms);
});
