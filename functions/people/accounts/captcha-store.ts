import type { Write } from '../../platform/dynamo/commit';
import { records } from '../../platform/dynamo/tables';

/** Fails with `refusal` if this challenge has been used before. */
export function useUpCaptcha(nonce: string, expiresAt: number, refusal: Error): Write {
  return records.create({ pk: `captcha#${nonce}`, sk: 'used', expiresAt }, {}, refusal);
}
