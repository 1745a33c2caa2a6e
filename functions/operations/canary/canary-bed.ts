import { CANARY_MAC } from '#domain/operations/operations';
import { systemScope } from '#domain/people/access/scope';
import type { Assignment } from '#domain/sensors/assignment';
import { defaultCareSettings } from '#domain/sensors/care-settings';
import { newSensor } from '#domain/sensors/sensor';
import { once } from '../../platform/cache';
import { tryCommit } from '../../platform/dynamo/commit';
import { findAssignments, saveAssignment } from '../../sensors/assignment-store';

/** Its tenant, company and resident all have this id and no record, so nobody can see it. */
export const CANARY_ID = 'canary';

/** Registers the canary's sensor, paused for ever so that it raises no alarm. */
export const ensureCanaryBed = once(async () => {
  if ((await findAssignments(systemScope(CANARY_ID), [CANARY_ID])).length > 0) return;
  const now = Date.now();
  const assignment: Assignment = {
    assignmentId: CANARY_ID,
    tenantId: CANARY_ID,
    companyId: CANARY_ID,
    residentId: CANARY_ID,
    mac: CANARY_MAC,
    from: 0,
    settings: defaultCareSettings(CANARY_MAC, 'UTC'),
    pauses: [{ kind: 'away', from: 0, reason: 'The canary', byName: 'Nightward' }],
    createdAt: now,
    version: 0,
  };
  await tryCommit(saveAssignment(assignment, newSensor(assignment, {}, now)));
});
