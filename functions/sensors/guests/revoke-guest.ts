import { systemScope } from '#domain/people/access/scope';
import type { GuestGrant } from '#domain/people/guest-grant';
import { formatName, asOwner } from '#domain/people/user';
import { deleteInvite, findInviteTo } from '../../people/accounts/invite-store';
import { auditEntry } from '../../people/audit/audit-store';
import { deleteGrant, getGrant, grantsTo } from '../../people/grant-store';
import { closeUserSockets } from '../../people/sockets/sockets';
import { findUsers } from '../../people/users/user-store';
import { commit, retryOnConflict, type Write } from '../../platform/dynamo/commit';
import type { Operation } from '../../platform/http/request';
import { getHost } from './host';

export const revokeGuest: Operation<'DELETE /observer'> = async ({ caller, query }) => {
  const { guestId } = query;
  const host = await getHost(caller, query.residentId);
  await retryOnConflict(async () => {
    const before = await getGrant(caller.scope, { guestId, residentId: host.userId });
    const [guest] = await findUsers(systemScope(caller.tenantId), [guestId]);
    const name = guest ? formatName(guest) : before.invitedAddress;
    await commit([
      deleteGrant(before, before.version),
      ...(guest ? [] : await withdrawSignup(before)),
      auditEntry(caller, {
        action: 'guest.revoke',
        summary: `Revoked the invitation for ${name} to watch ${formatName(host)}`,
        ...asOwner(host),
        before,
      }),
    ]);
  });
  await closeUserSockets(guestId);
};

/** A link sent to a mistyped address stops working, unless another resident has invited it too. */
async function withdrawSignup({ tenantId, guestId, invitedAddress }: GuestGrant): Promise<Write[]> {
  if (!invitedAddress) return [];
  const [invite, held] = await Promise.all([
    findInviteTo({ tenantId, emailAddress: invitedAddress }),
    grantsTo(guestId),
  ]);
  return invite?.userId === guestId && held.length === 1 ? deleteInvite(invite) : [];
}
