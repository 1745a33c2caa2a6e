import { expect, test } from 'vitest';
import { parseRecording } from './parse-recording';

const read = (file, order?) => parseRecording(Buffer.from(file), order).readings;

const CLEAN = [
  { t: 0, Hr: 61.5, Rr: 14, Occupied: 1 },
  { t: 2, Hr: 62, Occupied: 1 },
];

test.each([
  ['the clean file', 'Time [s], HR, PULSE, RESP\n-1,61.5,60,14\n1,62,60,NaN\n'],
  ['semicolons and decimal commas', 'time;hr;resp\r\n0;61,5;14\r\n2;62;\r\n'],
  [
    'UTF-16 with tabs',
    Buffer.from('\ufeffSeconds\tHeart Rate (bpm)\tBreath rate\n0\t61.5\t14\n2\t62\t-\n', 'utf16le'),
  ],
  [
    'a mark, a title, units and blank rows',
    '\ufeffNight 1\n\nT|Pulse|RR\ns|bpm|/min\n0|61.5|14\n||\n2|62|n/a\n',
  ],
  [
    'timestamps, newest first',
    'timestamp,hr,rr\n2026-11-01T01:00:01-06:00,62,\n2026-11-01T01:59:59-05:00,61.5,14\n',
  ],
  [
    'a date apart from its time',
    'Date,Time,HR,RR\n13/01/2026,11:59:59 PM,61.5,14\n14/01/2026,12:00:01 AM,62,\n',
  ],
  ['a clock that passes midnight', 'time,hr,rr\n23:59:59,61.5,14\n00:00:01,62,\n'],
  ['units in the cells', 'time,hr,rr\n0 s,61.5 bpm,14/min\n2 s,６２ bpm,\n'],
  ['milliseconds', 'Time (ms),HR,RR\n0,61.5,14\n2000,62,\n'],
])('%s', (_, file) => {
  expect(read(file)).toEqual(CLEAN);
});

test.each([
  ['a,b\n1,2\n', /No header row/],
  ['time,hr\n0,61\n1,sixty\n', /Line 3, column "hr": "sixty" is not a number/],
  ['time,hr\n#DIV/0!,61\n1,62\n', /Line 2, column "time": "#DIV\/0!" is not a number/],
  ['time,hr\n0,61,5\n', /Line 2 has more values/],
  ['time,hr\n"1,000",61\n', /could be a decimal or thousands/],
  ['time,hr\n01/02/2026 23:59:59,61\n02/02/2026 00:00:01,62\n', /--date-order/],
])('%j is refused with its cause', (file, message) => {
  expect(() => read(file)).toThrow(message);
});

test("Somnofy's epochs give movement and occupancy in their own terms, and a local clock", () => {
  const header =
    'timestamp,respiration_rate_mean,movement_fast_mean,heart_rate_mean,external_heart_rate_mean,sleep_stage';
  const file = `${header}\n2026-06-01T23:00:00.2+01:00,14.5,0,58,99,2\n2026-06-01T23:00:30.1+01:00,0,16,0,99,5\n`;
  expect(parseRecording(Buffer.from(file))).toMatchObject({
    clock: { at: Date.UTC(2026, 5, 1, 23), hasDate: true },
    readings: [
      { t: 0, Hr: 58, Rr: 14.5, Motion: 0, Occupied: 1 },
      { t: 30, Hr: 0, Rr: 0, Motion: 4, Occupied: 0 },
    ],
  });
  expect(read('time,hr,sleep_stage\n0,60,5\n')).toEqual([{ t: 0, Hr: 60, Occupied: 1 }]);
});
