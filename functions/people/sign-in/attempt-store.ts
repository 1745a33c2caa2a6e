import { createHash, randomUUID } from 'node:crypto';
import { HOUR, MINUTE, iso } from '#domain/platform/time/units';
import { commit, type Write } from '../../platform/dynamo/commit';
import { timesBetween, type Key } from '../../platform/dynamo/item';
import { records } from '../../platform/dynamo/tables';
import { TooOftenError } from '../../platform/errors';

/** No more than Cognito allows. Its own refusals come only for real accounts, so they would tell. */
const ALLOWED = 5;

const LIMITS = {
  password: { window: 5 * MINUTE, message: undefined },
  invite: { window: HOUR, message: 'Too many invites to this address. Try again in an hour.' },
  codeRequest: { window: HOUR, message: 'Too many codes were asked for. Try again in an hour.' },
  codeEntry: { window: HOUR, message: 'Too many codes were tried. Try again in an hour.' },
};

/** The recent attempts of one kind on one address, whether or not it has an account. */
export class Attempts {
  private readonly pk: string;
  private readonly limit: { window: number; message?: string };

  constructor(kind: keyof typeof LIMITS, tenantId: string, address: string) {
    // People sometimes type their password as their address.
    const digest = createHash('sha256').update(address).digest('base64url');
    this.pk = `attempts#${tenantId}#${kind}#${digest}`;
    this.limit = LIMITS[kind];
  }

  async requireSomeLeft(): Promise<void> {
    if ((await this.recent()).length >= ALLOWED) throw new TooOftenError(this.limit.message);
  }

  /** Each attempt is its own record, so that simultaneous ones are all counted. */
  oneMore(): Write {
    const now = Date.now();
    const sk = `${iso(now)}#${randomUUID()}`;
    return records.put({ pk: this.pk, sk, expiresAt: now + this.limit.window }, {});
  }

  /** Counts an attempt before it is made. The second look stops a burst that passed the first. */
  async spend(): Promise<void> {
    await this.requireSomeLeft();
    await commit([this.oneMore()]);
    if ((await this.recent()).length > ALLOWED) throw new TooOftenError(this.limit.message);
  }

  async forget(): Promise<void> {
    await records.deleteAll(await this.recent());
  }

  private recent(): Promise<Key[]> {
    const between = timesBetween('', { from: Date.now() - this.limit.window });
    return records.queryKeys({ pk: this.pk, between, limit: ALLOWED + 1 });
  }
}
