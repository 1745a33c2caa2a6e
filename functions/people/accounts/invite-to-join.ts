import { randomBytes, randomUUID } from 'node:crypto';
import { INVITE_DAYS, mayInvite, type Invite } from '#domain/people/access/invite';
import { ROLE_LABELS } from '#domain/people/access/roles';
import { canSee, systemScope, type Caller } from '#domain/people/access/scope';
import type { Email } from '#domain/platform/email';
import { MESSAGES } from '#domain/platform/messages';
import { DAY } from '#domain/platform/time/units';
import { commit, type Write } from '../../platform/dynamo/commit';
import { sendEmail } from '../../platform/email';
import { AlreadyExistsError } from '../../platform/errors';
import { setting } from '../../platform/settings';
import { auditEntry } from '../audit/audit-store';
import { Attempts } from '../sign-in/attempt-store';
import { getTenant } from '../tenant-store';
import { findCompanies } from '../users/company-store';
import { findUserByEmail } from '../users/user-store';
import { findInviteTo, saveInvite } from './invite-store';

type Offer = Pick<Invite, 'emailAddress' | 'role' | 'companyId' | 'residentId'>;

/**
 * Emails a signup link, for a caller whose right to make the offer has been checked. `alongside`
 * gives writes to commit with the invite, such as a guest's grant under the future `userId`.
 * Repeating an offer keeps that id and the link; a different offer replaces them.
 */
export async function inviteToJoin(
  caller: Caller,
  offer: Offer,
  alongside: (invite: Invite) => Write[] = () => [],
): Promise<Invite> {
  const { tenantId } = caller;
  const { emailAddress, role, companyId, residentId } = offer;
  const holder = await findUserByEmail(systemScope(tenantId), emailAddress);
  if (holder && holder.userId !== residentId)
    throw new AlreadyExistsError(MESSAGES.emailTaken, 'emailAddress');

  const earlier = await findInviteTo({ tenantId, emailAddress });
  const repeated = earlier && isSame(earlier, offer) ? earlier : undefined;
  if (earlier && !repeated && !mayReplace(caller, earlier))
    throw new AlreadyExistsError('This address already has another invite.', 'emailAddress');
  await new Attempts('invite', tenantId, emailAddress).spend();

  const invite: Invite = {
    inviteId: randomBytes(24).toString('hex'),
    userId: residentId ?? randomUUID(),
    ...repeated,
    ...offer,
    tenantId,
    invitedBy: caller.userId,
    validUntil: Date.now() + INVITE_DAYS * DAY,
    version: earlier?.version ?? 0,
  };
  await commit([
    ...saveInvite(invite),
    ...alongside(invite),
    auditEntry(caller, {
      action: 'invite.send',
      summary: `Invited ${emailAddress} as ${ROLE_LABELS[role]}`,
      companyId,
      residentId,
      after: offer,
    }),
  ]);
  await sendEmail(emailAddress, await emailFor(invite, caller));
  return invite;
}

function isSame(a: Offer, b: Offer): boolean {
  return a.role === b.role && a.companyId === b.companyId && a.residentId === b.residentId;
}

function mayReplace(caller: Caller, invite: Invite): boolean {
  return mayInvite(caller.role, invite.role) && canSee(caller.scope, invite);
}

const FOR_GUESTS = 'Nightward lets family and friends see how someone in a care home is sleeping.';

/** It names the organisation too, which the login page may ask for. */
async function emailFor(invite: Invite, caller: Caller): Promise<Email> {
  const { tenantId, companyId, role } = invite;
  const [{ domain }, [company]] = await Promise.all([
    getTenant(tenantId),
    findCompanies(systemScope(tenantId), companyId ? [companyId] : []),
  ]);
  const home: [string, string][] = company ? [['Home', company.name]] : [];
  const query = new URLSearchParams({ inviteId: invite.inviteId, tenant: domain });
  return {
    subject: 'You are invited to Nightward',
    heading: `${caller.fullName} has invited you to Nightward`,
    paragraphs: [
      ...(role === 'Guest' ? [FOR_GUESTS] : []),
      `Use the link below within ${INVITE_DAYS} days to choose a password. If you were not expecting it, ignore this message.`,
    ],
    facts: [...home, ['Role', ROLE_LABELS[role]], ['Organisation', domain]],
    link: { label: 'Sign up', url: `${setting('PORTAL_URL')}/auth/signup?${query.toString()}` },
  };
}
