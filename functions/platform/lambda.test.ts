import { inspect } from 'node:util';
import { expect, test, vi } from 'vitest';
import { unpackReadings } from '#domain/readings/pack';
import { lambda } from './lambda';
import { logger } from './log';

test("an error that quotes its input reaches neither our log nor Lambda's", async () => {
  const log = vi.spyOn(logger, 'error').mockImplementation(() => {});
  const handler = lambda(async () => JSON.parse('Ada Wren'));
  const thrown = await handler({}, {}).catch((error) => error);

  expect(thrown.name).toBe('SyntaxError');
  expect(log.mock.calls).toMatchObject([[expect.any(String), { errorName: 'SyntaxError' }]]);
  expect(inspect([thrown, log.mock.calls], { depth: null })).not.toContain('Ada');
});

test('a message of our own that quotes nothing is logged', async () => {
  const log = vi.spyOn(logger, 'error').mockImplementation(() => {});
  const handler = lambda(async () => unpackReadings(new Uint8Array([9, 0])));
  await expect(handler({}, {})).rejects.toThrow();

  expect(log.mock.lastCall?.[1].cause).toMatch(/^Packed format 9 is unknown/);
});
