import { expect, test } from 'vitest';
import { isPushService } from './push';

const ORIGINS = ['https://push.example', 'https://*.relay.example'];

test.each([
  ['https://push.example/send/abc', true],
  ['https://PUSH.example:443/abc', true],
  ['https://eu.relay.example/abc', true],
  ['http://push.example/abc', false],
  ['http://eu.relay.example/abc', false],
  ['https://eu.relay.example:8443/abc', false],
  ['https://push.example.other.example/abc', false],
  ['https://notrelay.example/abc', false],
  ['https://other.example/.relay.example', false],
  ['https://push.example@other.example/abc', false],
  ['https://name@push.example/abc', false],
  ['push.example', false],
])('%s is a push service: %s', (endpoint, expected) => {
  expect(isPushService(endpoint, ORIGINS)).toBe(expected);
});
