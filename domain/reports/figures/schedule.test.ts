import { expect, test } from 'vitest';
import { iso } from '../../platform/time/units';
import { morningsAround } from './schedule';

test.each([
  // The clocks go back, and then forward.
  ['Daily', 'America/Chicago', '2026-11-01T14:29Z', '2026-10-31', '2026-11-01T14:30'],
  ['Daily', 'America/Chicago', '2026-11-01T14:30Z', '2026-11-01', '2026-11-02T14:30'],
  ['Daily', 'America/Chicago', '2026-03-07T14:30Z', '2026-03-07', '2026-03-08T13:30'],
  ['Daily', 'Asia/Kathmandu', '2026-06-01T20:00Z', '2026-06-01', '2026-06-02T02:45'],
  ['Weekly', 'Europe/London', '2026-10-25T12:00Z', '2026-10-19', '2026-10-26T08:30'],
  ['Weekly', 'Europe/London', '2026-10-26T08:29Z', '2026-10-19', '2026-10-26T08:30'],
  ['Weekly', 'Europe/London', '2026-10-26T08:30Z', '2026-10-26', '2026-11-02T08:30'],
] as const)('%s in %s at %s', (kind, zone, now, latest, next) => {
  const mornings = morningsAround(Date.parse(now), kind, zone);
  expect([mornings.latest.date, iso(mornings.next.at).slice(0, 16)]).toEqual([latest, next]);
});
