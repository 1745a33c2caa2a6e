import pMap from 'p-map';
import { tenantScope, type Scope } from '#domain/people/access/scope';
import type { User } from '#domain/people/user';
import { commit, retryOnConflict, type Write } from '../../../platform/dynamo/commit';
import { records } from '../../../platform/dynamo/tables';
import { listPeople } from '../../directory/directory-store';
import { grantKey, grantsFrom, grantsTo } from '../../grant-store';
import { findUsers, saveUser } from '../user-store';

/** A transaction holds 100 writes, and the change itself needs some. */
const GRANTS_PER_COMMIT = 80;

/** Commits someone's deletion or move, and ends the links that they had where they were. */
export async function commitEndingLinks(user: User, writes: Write[]): Promise<void> {
  const { userId } = user;
  const scope = tenantScope(user.tenantId);
  const grants = await (user.storedRole === 'Patient'
    ? grantsFrom(scope, userId)
    : grantsTo(userId));
  const keys = grants.map(grantKey);
  await commit([...writes, ...keys.slice(0, GRANTS_PER_COMMIT).map((key) => records.delete(key))]);
  await records.deleteAll(keys.slice(GRANTS_PER_COMMIT));

  const caredFor = (await listPeople(scope)).filter(({ caregiverIds }) =>
    caregiverIds?.includes(userId),
  );
  await pMap(caredFor, (resident) => forgetCaregiver(scope, resident.userId, userId), {
    concurrency: 10,
  });
}

function forgetCaregiver(scope: Scope, residentId: string, caregiverId: string): Promise<void> {
  return retryOnConflict(async () => {
    const [resident] = await findUsers(scope, [residentId]);
    if (!resident) return;
    const caregiverIds = resident.caregiverIds?.filter((userId) => userId !== caregiverId);
    await commit(saveUser({ ...resident, caregiverIds }, resident));
  });
}
