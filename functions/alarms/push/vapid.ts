import { createECDH, createHash } from 'node:crypto';
import { once } from '../../platform/cache';
import { secret } from '../../platform/secrets';

/** The key pair that signs our pushes. It comes from the stage's secret, so nobody has to make one. */
export const vapidKeys = once(async () => {
  const privateKey = createHash('sha256')
    .update(await secret('push'))
    .digest();
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  return {
    publicKey: curve.getPublicKey('base64url'),
    privateKey: privateKey.toString('base64url'),
  };
});
