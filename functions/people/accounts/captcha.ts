import { randomInt } from 'node:crypto';
import { createChallenge, verifySolution } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import type { Challenge, Payload } from 'altcha-lib/types';
import { parseJson } from '#domain/platform/json';
import { MESSAGES } from '#domain/platform/messages';
import { MINUTE } from '#domain/platform/time/units';
import { commit } from '../../platform/dynamo/commit';
import { InvalidError } from '../../platform/errors';
import { secret } from '../../platform/secrets';
import { useUpCaptcha } from './captcha-store';

const LIFETIME = 20 * MINUTE;

/** About a second's work for an old phone. */
export async function newChallenge(): Promise<Challenge> {
  return createChallenge({
    algorithm: 'PBKDF2/SHA-256',
    cost: 1000,
    counter: randomInt(200, 600),
    deriveKey,
    expiresAt: new Date(Date.now() + LIFETIME),
    hmacSignatureSecret: await secret('captcha'),
  });
}

/** Throws unless this solves a challenge of ours that has neither expired nor been used. */
export async function spendCaptcha(token: string): Promise<void> {
  const refusal = new InvalidError(MESSAGES.signupCaptcha, 'captchaToken');
  const { challenge, solution } = (parseJson(Buffer.from(token, 'base64').toString()) ??
    {}) as Payload;
  const hmacSignatureSecret = await secret('captcha');
  // The library throws on a token of the wrong shape.
  const result = await verifySolution({
    challenge,
    solution,
    deriveKey,
    hmacSignatureSecret,
  }).catch(() => undefined);
  if (!result?.verified) throw refusal;
  await commit([useUpCaptcha(challenge.parameters.nonce, Date.now() + LIFETIME, refusal)]);
}
