import { pageOf } from '#domain/platform/api/common';
import { holdsAt } from '#domain/sensors/sensor';
import { narrowingOf } from '../../people/users/narrowing';
import type { Operation } from '../../platform/http/request';
import { listAssignments } from '../../sensors/assignment-store';
import { liveSensorsOf } from './live-sensors';

export const listLive: Operation<'GET /live'> = async ({ caller: { scope }, query, now }) => {
  const assignments = await listAssignments(scope, await narrowingOf(scope, query));
  const page = pageOf(
    assignments.filter((assignment) => holdsAt(assignment, now)),
    query,
  );
  return { ...page, content: await liveSensorsOf(scope, page.content, now) };
};
