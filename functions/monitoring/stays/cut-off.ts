import { systemScope } from '#domain/people/access/scope';
import type { User } from '#domain/people/user';
import { inBatches } from '#domain/platform/collections';
import { closeAlarmsAtOnce } from '../../alarms/close-alarms';
import { deleteGrant, grantsFrom } from '../../people/grant-store';
import { closeUserSockets } from '../../people/sockets/sockets';
import { commit, type Write } from '../../platform/dynamo/commit';
import { logFailure } from '../../platform/log';

const WRITES_PER_COMMIT = 100;

/**
 * Commits the writes that end a resident's assignments together with the end of their guests'
 * grants, then closes those guests' sockets and the assignments' alarms.
 */
export async function cutOff(
  { userId, tenantId }: Pick<User, 'userId' | 'tenantId'>,
  assignmentIds: string[],
  writes: Write[],
): Promise<void> {
  const grants = await grantsFrom(systemScope(tenantId), userId);
  const all = [...writes, ...grants.map((grant) => deleteGrant(grant))];
  // Only a resident with dozens of guests needs a second commit, and it holds nothing but grants.
  for (const batch of inBatches(all, WRITES_PER_COMMIT)) await commit(batch);

  const guestIds = new Set(grants.map(({ guestId }) => guestId));
  await Promise.all([
    // A socket that stays open still checks its access again before it is sent anything.
    Promise.all([...guestIds].map((guestId) => closeUserSockets(guestId))).catch((error: unknown) =>
      logFailure("Guests' sockets were left open", error, { userId }),
    ),
    closeAlarmsAtOnce(assignmentIds),
  ]);
}
