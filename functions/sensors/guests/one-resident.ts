import { systemScope, type Caller } from '#domain/people/access/scope';
import { isInForce, type GuestGrant } from '#domain/people/guest-grant';
import { formatName, type User } from '#domain/people/user';
import { MESSAGES } from '#domain/platform/messages';
import { getCompany } from '../../people/users/company-store';
import { findUsers } from '../../people/users/user-store';
import { AlreadyExistsError } from '../../platform/errors';

/**
 * A guest watches one resident, unless the company allows several. `held` is all the guest's
 * grants. The other resident is named only to a caller who may see them.
 */
export async function requireFreeToWatch(
  caller: Caller,
  guest: User,
  held: GuestGrant[],
  { residentId, companyId }: Pick<GuestGrant, 'residentId' | 'companyId'>,
  now: number,
): Promise<void> {
  const rival = held.find((grant) => grant.residentId !== residentId && isInForce(grant, now));
  if (!rival) return;
  if ((await getCompany(systemScope(caller.tenantId), companyId)).guestsMayWatchSeveral) return;
  const [other] = await findUsers(caller.scope, [rival.residentId]);
  throw new AlreadyExistsError(
    MESSAGES.alreadyLinked(formatName(guest), other ? formatName(other) : 'another resident'),
  );
}
