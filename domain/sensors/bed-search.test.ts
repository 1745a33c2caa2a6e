import { expect, test } from 'vitest';
import { bedMatcher } from './bed-search';

test.each([
  ['room 12', true],
  ['ROOM12', true],
  ['12', true],
  ['avo ines', true],
  ['bed 3', true],
  ['', true],
  ['room 1', false],
  ['room 3', false],
  ['nes', false],
])('"%s" finds Inés Avocet in Room-012, Bed-3: %s', (search, isFound) => {
  expect(bedMatcher(search)('Inés Avocet', 'Room-012', 'Bed-3')).toBe(isFound);
});
