import { expect, test } from 'vitest';
import { ALL_TIME, matchesToken, readDates } from './search';

test.each([
  ['2026', '2026-01-01T00:00Z', '2027-01-01T00:00Z'],
  ['eq2028-02', '2028-02-01T00:00Z', '2028-03-01T00:00Z'],
  ['ge2026-11-01,le2026-11-02', '2026-11-01T00:00Z', '2026-11-03T00:00Z'],
  ['gt2026-11-01,lt2026-11-03', '2026-11-02T00:00Z', '2026-11-03T00:00Z'],
  ['2026-11-01T05:30 05:30', '2026-11-01T00:00Z', '2026-11-01T00:01Z'],
  ['sa2026-11-01T05:00:00Z,eb2026-12', '2026-11-01T05:00:01Z', '2026-12-01T00:00Z'],
  ['2026-11-01T05:00:00.250Z', '2026-11-01T05:00:00.250Z', '2026-11-01T05:00:00.251Z'],
])('date=%s', (text, from, to) => {
  expect(readDates(text)).toEqual({ from: Date.parse(from), to: Date.parse(to) });
});

test('dates beyond what can be stored are cut to it', () => {
  expect(readDates('ge0001,le9999')).toEqual(ALL_TIME);
});

test.each(['yesterday', '2026-02-30', 'ne2026', '2026,2027', 'ge2026,'])(
  '%s is refused',
  (text) => {
    expect(readDates(text)).toBeUndefined();
  },
);

test('a token with another system, or with none, does not match', () => {
  const tokens = ['a', 's|a', 's|', 'b,a', 'b', 't|a', '|a'];
  expect(tokens.filter((token) => matchesToken(token, 's', 'a'))).toEqual(tokens.slice(0, 4));
});
