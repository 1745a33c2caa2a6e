import { expect, test } from 'vitest';
import { DATA_FORMAT } from '#domain/operations/operations';
import { migrate } from './migrate';
import { MIGRATIONS } from './migrations';

function store(format?: number) {
  const ran: number[] = [];
  const record = { read: async () => format, write: async (next) => void (format = next) };
  const step = (to: number) => async () => void ran.push(to);
  return { ran, record, step };
}

test('there is a migration to every format', () => {
  expect(MIGRATIONS.length + 1).toBe(DATA_FORMAT);
});

test('new data starts at the newest format', async () => {
  const { ran, record, step } = store();
  await migrate(record, [step(2), step(3)]);
  expect([ran, await record.read()]).toEqual([[], 3]);
});

test('after a failure it goes on from the last migration that finished', async () => {
  const { ran, record, step } = store(1);
  await expect(
    migrate(record, [step(2), () => Promise.reject(new Error('Throttled'))]),
  ).rejects.toThrow('Throttled');
  await migrate(record, [step(2), step(3)]);
  expect([ran, await record.read()]).toEqual([[2, 3], 3]);
});

test('a newer format is refused and left alone', async () => {
  const { record } = store(9);
  await expect(migrate(record, [])).rejects.toThrow(/format 9, from a newer Nightward/);
  expect(await record.read()).toBe(9);
});
