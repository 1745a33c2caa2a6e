import { expect, test } from 'vitest';
import { HOUR } from '../../platform/time/units';
import { lastFinishedNight, lastNight, nightsBetween } from './calendar';

test.each([
  ['America/Chicago', '2026-03-07', 11],
  ['America/Chicago', '2026-10-31', 13],
  ['Australia/Lord_Howe', '2026-10-03', 11.5],
  ['Asia/Kathmandu', '2026-12-31', 12],
])('in %s the night of %s lasts %d hours', (zone, date, hours) => {
  expect(nightsBetween(date, date, zone).map(({ from, to }) => (to - from) / HOUR)).toEqual([
    hours,
  ]);
});

test.each([
  ['05:59', '2026-12-30', '2026-12-30'],
  ['06:00', '2026-12-31', '2026-12-30'],
  ['08:00', '2026-12-31', '2026-12-31'],
  ['23:59', '2026-12-31', '2026-12-31'],
])('at %s last night is that of %s, and the last finished one %s', (clock, last, finished) => {
  const now = Date.parse(`2027-01-01T${clock}:00+09:00`);
  expect(lastNight(now, 'Asia/Tokyo')).toBe(last);
  expect(lastFinishedNight(now, 'Asia/Tokyo')).toBe(finished);
});
