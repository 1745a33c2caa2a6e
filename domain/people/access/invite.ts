import { ADMINS, mayGrant, type Role } from './roles';

export const INVITE_DAYS = 7;

/** An offer of an account, sent to an address. */
export interface Invite {
  /** The secret in the link. It is told to nobody but that address. */
  inviteId: string;
  tenantId: string;
  emailAddress: string;
  /** Fixed from the start, so that other records can wait for the account under it. */
  userId: string;
  role: Role;
  companyId?: string;
  /** Set when it gives a login to a resident who already has a record. */
  residentId?: string;
  invitedBy: string;
  validUntil: number;
  /** What was entered on the signup form, while the code is awaited. */
  registration?: { firstName: string; lastName: string; timeZone?: string };
  version: number;
}

/** The same rights as for creating the account outright: managers may add only residents. */
export function mayInvite(inviter: Role, role: Role): boolean {
  return mayGrant(inviter, role) && (role === 'Patient' || ADMINS.includes(inviter));
}
