import type { Caller } from '#domain/people/access/scope';
import type { User } from '#domain/people/user';
import { MESSAGES } from '#domain/platform/messages';
import { getResident } from '../../people/users/user-store';
import { InvalidError } from '../../platform/errors';

export type Host = User & { companyId: string };

/** The resident whose guests a request is about: the caller, or the one whom an admin names. */
export async function getHost(caller: Caller, residentId?: string): Promise<Host> {
  if (!residentId && caller.role !== 'Patient')
    throw new InvalidError(MESSAGES.inviteNeedsUser, 'residentId');
  return getResident(caller.scope, residentId ?? caller.userId);
}
