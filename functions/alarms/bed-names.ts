import type { BedNames } from '#domain/alarms/routes/alarms';
import { countBeds } from '#domain/monitoring/protection/technical-alarms';
import type { Scope } from '#domain/people/access/scope';
import { formatName } from '#domain/people/user';
import { indexBy, isDefined } from '#domain/platform/collections';
import { findUsers } from '../people/users/user-store';
import { findAssignments } from '../sensors/assignment-store';

interface AboutBed {
  residentId?: string;
  assignmentId?: string;
  /** For an alarm that several beds share. */
  bedCount?: number;
}

/** Reads the names behind these records, and returns how to look up each one's. */
export async function bedNamesFor(
  scope: Scope,
  about: AboutBed[],
): Promise<(record: AboutBed) => BedNames> {
  const [residents, assignments] = await Promise.all([
    findUsers(scope, about.map(({ residentId }) => residentId).filter(isDefined)),
    findAssignments(scope, about.map(({ assignmentId }) => assignmentId).filter(isDefined)),
  ]);
  const residentById = indexBy(residents, ({ userId }) => userId);
  const assignmentById = indexBy(assignments, ({ assignmentId }) => assignmentId);
  return ({ residentId = '', assignmentId = '', bedCount }) => {
    if (bedCount !== undefined)
      return { residentName: countBeds(bedCount), friendlyName: '', location: '' };
    const resident = residentById.get(residentId);
    const { friendlyName = '', location = '' } = assignmentById.get(assignmentId)?.settings ?? {};
    return { residentName: resident ? formatName(resident) : '', friendlyName, location };
  };
}
