import { mayInvite, type Invite } from '#domain/people/access/invite';
import { canSee, systemScope } from '#domain/people/access/scope';
import type { Company } from '#domain/people/company';
import { getRole, type User } from '#domain/people/user';
import { NotFoundError } from '../../platform/errors';
import { currentScope } from '../sign-in/load-caller';
import { findCompanies } from '../users/company-store';
import { findUsers } from '../users/user-store';
import { findInvite } from './invite-store';

export interface OpenInvite {
  invite: Invite;
  inviter: User;
  company?: Company;
  resident?: User;
}

/** An invite holds only while its sender could still send it, and what it offers is still there. */
export async function openInvite(inviteId: string): Promise<OpenInvite> {
  const gone = new NotFoundError('Invite');
  const invite = await findInvite(inviteId);
  if (!invite) throw gone;

  const scope = systemScope(invite.tenantId);
  const [[inviter], [resident], [company]] = await Promise.all([
    findUsers(scope, [invite.invitedBy]),
    findUsers(scope, [invite.userId]),
    findCompanies(scope, invite.companyId ? [invite.companyId] : []),
  ]);
  if (!inviter || !(await standsBehind(inviter, invite))) throw gone;
  if (invite.companyId && company?.status !== 'Active') throw gone;
  if (invite.residentId && !awaitsLogin(resident, invite)) throw gone;
  return { invite, inviter, company, resident };
}

async function standsBehind(inviter: User, invite: Invite): Promise<boolean> {
  const scope = await currentScope(inviter);
  if (!scope) return false;
  // A guest's account reaches nothing by itself, so a resident may offer one too.
  return (
    invite.role === 'Guest' || (mayInvite(getRole(inviter), invite.role) && canSee(scope, invite))
  );
}

function awaitsLogin(resident: User | undefined, invite: Invite): boolean {
  return (
    resident?.status === 'Active' &&
    !resident.hasLogin &&
    resident.emailAddress === invite.emailAddress &&
    resident.companyId === invite.companyId
  );
}
