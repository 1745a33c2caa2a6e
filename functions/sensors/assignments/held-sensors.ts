import { systemScope } from '#domain/people/access/scope';
import type { User } from '#domain/people/user';
import { isActive, type Assignment } from '#domain/sensors/assignment';
import { withPeriod } from '#domain/sensors/sensor';
import { lastPutOfEach, type Write } from '../../platform/dynamo/commit';
import {
  deleteAssignment,
  findAssignments,
  listAssignments,
  saveAssignment,
} from '../assignment-store';
import { saveSensor, findAssignedSensors } from '../sensor-store';
import { shadowDue } from '../shadow-task-store';

type Resident = Pick<User, 'userId' | 'tenantId'>;

/** All of a resident's assignments, read again by key, since the index may hold old versions. */
export async function residentAssignments({ userId, tenantId }: Resident): Promise<Assignment[]> {
  const scope = systemScope(tenantId);
  const listed = await listAssignments(scope, { residentId: userId });
  return findAssignments(
    scope,
    listed.map(({ assignmentId }) => assignmentId),
  );
}

export async function listActiveAssignments(
  resident: Resident,
  now: number,
): Promise<Assignment[]> {
  return (await residentAssignments(resident)).filter((assignment) => isActive(assignment, now));
}

/** Stores several assignments in one commit, which may write a sensor that they share only once. */
export async function saveAssignments(assignments: Assignment[]): Promise<Write[]> {
  const writes = (await findAssignedSensors(assignments)).flatMap((sensor) => {
    const own = assignments.filter(({ mac }) => mac === sensor.mac);
    const changed = own.reduce(withPeriod, sensor);
    return own.flatMap((assignment) => saveAssignment(assignment, changed));
  });
  return lastPutOfEach(writes);
}

/** Deletes assignments and takes them off their sensors, so that not even a late reading finds one. */
export async function discardAssignments(assignments: Assignment[]): Promise<Write[]> {
  const ids = new Set(assignments.map(({ assignmentId }) => assignmentId));
  const sensors = (await findAssignedSensors(assignments)).map((sensor) => ({
    ...sensor,
    tenures: sensor.tenures.filter(({ assignmentId }) => !ids.has(assignmentId)),
  }));
  return [
    ...[...ids].map(deleteAssignment),
    ...sensors.flatMap((sensor) => [saveSensor(sensor), shadowDue(sensor.mac)]),
  ];
}
