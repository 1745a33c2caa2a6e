import { mayInvite, type Invite } from '#domain/people/access/invite';
import { ROLE_LABELS } from '#domain/people/access/roles';
import type { Caller } from '#domain/people/access/scope';
import { formatName, asOwner } from '#domain/people/user';
import { MESSAGES } from '#domain/platform/messages';
import { iso } from '#domain/platform/time/units';
import { AlreadyExistsError, ForbiddenError, InvalidError } from '../../platform/errors';
import type { Operation, Request } from '../../platform/http/request';
import { auditEntry } from '../audit/audit-store';
import { currentScope } from '../sign-in/load-caller';
import { getCompany } from '../users/company-store';
import { getResident, saveUser } from '../users/user-store';
import { inviteToJoin } from './invite-to-join';

export const sendInvite: Operation<'POST /user/invite'> = async ({ caller, body }) => {
  const { emailAddress, validUntil } = await (body.residentId
    ? inviteResident(caller, body.residentId, body.emailAddress)
    : inviteNewcomer(caller, body));
  return { emailAddress, validUntil: iso(validUntil) };
};

async function inviteNewcomer(
  caller: Caller,
  { emailAddress, role, supplierId = caller.companyId }: Request<'POST /user/invite'>['body'],
): Promise<Invite> {
  if (!role) throw new InvalidError(MESSAGES.requiredFields, 'role');
  if (!mayInvite(caller.role, role))
    throw new ForbiddenError(`Your role cannot invite anyone as ${ROLE_LABELS[role]}.`);
  if (role === 'TenantAdmin') return inviteToJoin(caller, { emailAddress, role });

  if (!supplierId) throw new InvalidError(MESSAGES.requiredFields, 'supplierId');
  const { companyId, name, status } = await getCompany(caller.scope, supplierId);
  if (status !== 'Active') throw new InvalidError(`${name} is inactive.`, 'supplierId');
  return inviteToJoin(caller, { emailAddress, role, companyId });
}

/** The address goes on the resident's record, so that correcting it there withdraws the invite. */
async function inviteResident(
  caller: Caller,
  residentId: string,
  emailAddress: string,
): Promise<Invite> {
  const before = await getResident(caller.scope, residentId);
  const name = formatName(before);
  if (before.hasLogin) throw new AlreadyExistsError(`${name} already has a login.`);
  if (!(await currentScope(before)))
    throw new InvalidError(`${name} or their company is inactive.`);

  const after = { ...before, emailAddress };
  const { companyId } = before;
  return inviteToJoin(caller, { emailAddress, role: 'Patient', companyId, residentId }, () =>
    before.emailAddress === emailAddress
      ? []
      : [
          ...saveUser(after, before),
          auditEntry(caller, {
            action: 'user.update',
            summary: `Changed the email address of ${name}`,
            ...asOwner(before),
            before,
            after,
          }),
        ],
  );
}
