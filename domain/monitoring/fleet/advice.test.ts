import { expect, test } from 'vitest';
import { MINUTE, SECOND, iso } from '../../platform/time/units';
import { adviceFor } from './advice';
import type { Attention } from './attention';

const NOW = Date.UTC(2026, 0, 1);

function advice(quietFor: number, ...attention: Attention[]): string[] {
  const lastSeenAt = iso(NOW - quietFor);
  const sensor = { mac: '', serial: '', quietSeconds: 60, errorCount: 0, lastSeenAt, attention };
  return adviceFor(sensor, NOW);
}

test('a silence is put down to its likeliest cause', () => {
  expect(advice(10 * SECOND, 'silent')).toEqual([expect.stringContaining('It is in touch')]);
  expect(advice(5 * MINUTE, 'silent', 'weak-signal')).toEqual([
    expect.stringContaining('Check its power'),
    expect.stringContaining('Wi-Fi'),
  ]);
  expect(advice(5 * MINUTE, 'silent', 'no-credentials')).toEqual([
    expect.stringContaining('no working certificate'),
  ]);
});
