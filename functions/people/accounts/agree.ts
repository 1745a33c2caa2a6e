import { systemScope, type Caller } from '#domain/people/access/scope';
import { asOwner } from '#domain/people/user';
import { commit, retryOnConflict } from '../../platform/dynamo/commit';
import { auditEntry } from '../audit/audit-store';
import { getUser, saveUser } from '../users/user-store';

/** The operation that records the caller's agreement to a document in this profile field. */
export function agreeTo(
  field: string,
  document: string,
): (request: { caller: Caller }) => Promise<void> {
  return ({ caller }) =>
    retryOnConflict(async () => {
      const before = await getUser(systemScope(caller.tenantId), caller.userId);
      if (before.customData[field] === 'Yes') return;
      const customData = { ...before.customData, [field]: 'Yes' };
      const user = { ...before, customData };
      await commit([
        ...saveUser(user, before),
        auditEntry(caller, {
          action: 'terms.agree',
          summary: `Agreed to the ${document}`,
          ...asOwner(user),
          before: { [field]: before.customData[field] },
          after: { [field]: 'Yes' },
        }),
      ]);
    });
}
