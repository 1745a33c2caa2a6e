import { expect, onTestFinished, test, vi } from 'vitest';
import { cachedFor, once } from './cache';

test('a result is kept for its lifetime', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let loads = 0;
  const cached = cachedFor(5000, async () => ++loads);
  expect([await cached('a'), await cached('a'), await cached('b')]).toEqual([1, 1, 2]);
  vi.advanceTimersByTime(5001);
  expect(await cached('a')).toBe(3);
});

test('a failure is tried again, and a success is kept for good', async () => {
  const load = vi.fn().mockRejectedValueOnce(new Error('down')).mockResolvedValue('up');
  const cached = once(load);
  await expect(cached()).rejects.toThrow('down');
  expect([await cached(), await cached(), load.mock.calls.length]).toEqual(['up', 'up', 2]);
});
