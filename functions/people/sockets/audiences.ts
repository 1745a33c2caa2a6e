import type { Caller, Owner } from '#domain/people/access/scope';
import { groupBy, isDefined, unique } from '#domain/platform/collections';
import { findUsers } from '../users/user-store';

/*
 * News goes to two audiences: its home's, and its tenant's manufacturers. That only narrows who is
 * considered. What each viewer is told is still up to their scope.
 */

export function groupByAudience<T extends { owner: Owner }>(changes: T[]): Map<string, T[]> {
  const ofHomes = changes.filter(({ owner }) => owner.companyId);
  return new Map([
    ...groupBy(changes, ({ owner }) => owner.tenantId),
    ...groupBy(ofHomes, ({ owner }) => owner.companyId ?? ''),
  ]);
}

/** They hold for the life of a socket: a new share closes a guest's, and a move ends the share. */
export async function audiencesOfCaller({ scope, tenantId, companyId }: Caller): Promise<string[]> {
  if (scope.kind === 'tenant') return [tenantId];
  const shares = scope.kind === 'guest' ? scope.shares : [];
  const hosts = await findUsers(
    scope,
    shares.map(({ residentId }) => residentId),
  );
  return unique([companyId, ...hosts.map((host) => host.companyId)].filter(isDefined));
}
