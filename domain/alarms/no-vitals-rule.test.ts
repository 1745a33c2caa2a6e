import { expect, test } from 'vitest';
import { BREATHLESS, EMPTY, MOVING, WELL, alarmsIn } from '../../test/support/stretches';

// prettier-ignore
test.each([
  ['a still sleeper stops breathing', [[30, WELL], [61, BREATHLESS], [61, WELL]], ['NoVitals high 90 151']],
  ['the heart goes on without breath', [[30, WELL], [61, { Rr: undefined }]], ['NoVitals high 90']],
  ['only the heart is missing', [[30, WELL], [1200, { Hr: undefined }]], []],
  ['turning over, and a slow return of the breath', [[30, WELL], [20, MOVING], [180, BREATHLESS], [9, WELL]], []],
  ['it stops after a struggle', [[30, WELL], [20, MOVING], [181, BREATHLESS]], ['NoVitals high 230']],
  ['movement that breathing outlasts gives no longer', [[20, MOVING], [10, WELL], [61, BREATHLESS]], ['NoVitals high 90']],
  ['it stops just as an earlier alarm clears', [[61, BREATHLESS], [50, { Motion: 3 }], [11, WELL], [61, BREATHLESS]], ['NoVitals high 60 121', 'NoVitals high 182']],
  ['a sensor that measures only the heart', [[300, { Rr: undefined }], [61, BREATHLESS]], ['NoVitals high 360']],
  ['a flicker of occupancy restarts nothing', [[600, (second) => (second % 45 === 44 ? EMPTY : BREATHLESS)]], ['NoVitals high 60']],
  ['nor does one of motion', [[30, WELL], [90, (second) => (second % 20 > 15 ? MOVING : BREATHLESS)]], ['NoVitals high 90']],
  ['a sensor that mostly says occupied is believed', [[60, EMPTY], [90, (second) => (second % 4 === 3 ? EMPTY : BREATHLESS)]], ['NoVitals high 120']],
  ['a flicker in an empty bed starts nothing', [[600, (second) => (second % 45 > 40 ? BREATHLESS : EMPTY)]], []],
  ['with no occupancy field, vitals show that someone is there', [[60, { Occupied: undefined }], [600, { ...BREATHLESS, Occupied: undefined }]], ['NoVitals high 120']],
  ['until the sensor says otherwise', [[60, WELL], [1, EMPTY], [600, { ...BREATHLESS, Occupied: undefined }]], []],
  ['getting up', [[60, WELL], [20, MOVING], [600, EMPTY]], []],
  ['getting up, on a sensor with no motion', [[60, { Motion: undefined }], [600, { ...EMPTY, Motion: undefined }]], []],
  ['the bed empties after lost breathing', [[60, WELL], [20, BREATHLESS], [600, EMPTY]], ['NoVitals high 120']],
  ['or after a dangerous rate', [[60, WELL], [5, { Hr: 30 }], [30, WELL], [600, EMPTY]], ['NoVitals high 155']],
  ['but not when movement explains it', [[60, WELL], [5, { Hr: 140 }], [20, MOVING], [600, EMPTY]], []],
  ['nor over a minute later', [[5, { Hr: 30 }], [61, WELL], [600, EMPTY]], []],
  ['nor when nobody was ever breathing there', [[60, EMPTY], [20, BREATHLESS], [600, EMPTY]], []],
  ['it clears when they have plainly left', [[61, BREATHLESS], [10, MOVING], [9, EMPTY]], ['NoVitals high 60 76']],
  ['but not when the bed just reads as empty', [[61, BREATHLESS], [120, EMPTY], [20, { ...EMPTY, Motion: 3 }]], ['NoVitals high 60']],
  ['one reading in 30 s is no flicker', [[60, WELL], [30, MOVING], [210, BREATHLESS]], ['NoVitals high 270'], { every: 30 }],
  ['turning alerts off leaves it on', [[61, { Hr: 140, Rr: undefined }], [61, BREATHLESS]], ['NoVitals high 121'], { enableAlerts: false }],
])('%s', (_, stretches, alarms, policy = {}) => {
  expect(alarmsIn(stretches, policy)).toEqual(alarms);
});
