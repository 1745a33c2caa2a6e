import pMap from 'p-map';
import { systemScope, type Scope } from '#domain/people/access/scope';
import type { User } from '#domain/people/user';
import { commit, retryOnConflict, type Write } from '../../../platform/dynamo/commit';
import { listPeople } from '../../directory/directory-store';
import { deleteGrant, deleteGrants, grantsFrom, grantsTo } from '../../grant-store';
import { findUsers, saveUser } from '../user-store';

/** A transaction holds 100 writes, and the change itself needs some. */
const GRANTS_PER_COMMIT = 80;

/** Commits someone's deletion or move, and ends the links that they had where they were. */
export async function commitEndingLinks(user: User, writes: Write[]): Promise<void> {
  const { userId } = user;
  const scope = systemScope(user.tenantId);
  const grants = await (user.storedRole === 'Patient'
    ? grantsFrom(scope, userId)
    : grantsTo(userId));
  await commit([
    ...writes,
    ...grants.slice(0, GRANTS_PER_COMMIT).map((grant) => deleteGrant(grant)),
  ]);
  await deleteGrants(grants.slice(GRANTS_PER_COMMIT));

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
