import { expect, test } from 'vitest';
import { assess } from './baseline';

const judged = (rates: (number | undefined)[]) =>
  assess(
    rates.map((breathRate) => ({ breathRate })),
    'breathRate',
  );
const steady = (count: number) => Array.from({ length: count }, (_, n) => 15.7 + (n % 3) * 0.3);

test('it learns until seven earlier nights have been measured', () => {
  expect(judged([...steady(6), undefined, 30])).toEqual({
    value: 30,
    nightsLearned: 6,
    isFlagged: false,
  });
  expect(judged([...steady(7), 21])).toMatchObject({
    usual: { low: 15, high: 17 },
    side: 'above',
    isFlagged: true,
  });
});

test('a small departure is flagged only on its third night running', () => {
  expect(judged([...steady(20), 18, 18]).isFlagged).toBe(false);
  expect(judged([...steady(20), 18, 14, 18]).isFlagged).toBe(false);
  expect(judged([...steady(20), 18, undefined, 18, 18]).isFlagged).toBe(true);
});

test('neither odd nights nor a month of slow decline move the band', () => {
  const decline = Array.from({ length: 28 }, (_, night) => 16 + night * 0.1);
  expect(judged([40, 5, ...steady(27), ...decline])).toMatchObject({
    usual: { low: 15, high: 17 },
    isFlagged: true,
  });
});

test('a lasting change becomes usual in the end', () => {
  expect(judged([...steady(56), ...Array<number>(45).fill(20)]).isFlagged).toBe(false);
});
