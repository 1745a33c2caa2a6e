import { expect, test } from 'vitest';
import { matchSamples } from './match-samples';

const matched = (...lists: number[][]) =>
  matchSamples(lists.map((list) => list.map((second) => ({ time: second * 1000 })))).map((list) =>
    list.map(({ time }) => time / 1000),
  );

test('samples within two seconds share a time, and those further apart do not', () => {
  expect(matched([0, 10], [2, 13]).flat()).toEqual([0, 10, 0, 13]);
});

test('a sensor that starts a second late is not shifted for good', () => {
  expect(matched([1, 2], [0, 1, 2]).flat()).toEqual([1, 2, 0, 1, 2]);
});
