import { tenantScope } from '#domain/people/access/scope';
import { closeAlarms } from '../../alarms/close-alarms';
import { cutOff } from '../../monitoring/stays/cut-off';
import type { Erasure } from '../../people/erasure-job';
import { commit } from '../../platform/dynamo/commit';
import { timesBetween } from '../../platform/dynamo/item';
import type { Query, Table } from '../../platform/dynamo/table';
import { alarms, logs, readings } from '../../platform/dynamo/tables';
import type { Step } from '../../platform/jobs/job-worker';
import { findAssignments } from '../../sensors/assignment-store';
import { assignmentsOf, discardAssignments } from '../../sensors/assignments/held-sensors';
import { eraseOwnersRecords } from '../../sensors/models/erase-records';

const ITEMS_PER_STEP = 500;

/** Each step deletes some of what is still there, so one that is cut short can simply run again. */
export const eraseStep: Step<Erasure> = async ({ checkpoint, actor, done }) => {
  const left = await advance(checkpoint, actor.tenantId);
  return { checkpoint: left ?? checkpoint, done: done + 1, total: done + 1, isFinished: !left };
};

/** Answers what is left to do, if anything. */
async function advance(erasure: Erasure, tenantId: string): Promise<Erasure | undefined> {
  switch (erasure.kind) {
    case 'alarms':
      await closeAlarms(erasure.assignmentIds);
      return undefined;
    case 'assignment': {
      const { assignmentId, residentId, mac, from, until } = erasure;
      const ownLogs = { pk: `logs#${mac}`, between: timesBetween('', { from, to: until }) };
      const isGone =
        (await eraseRecorded(assignmentId)) &&
        (await eraseOwnersRecords(residentId, assignmentId)) &&
        (until <= from || (await eraseSome(logs, ownLogs)));
      return isGone ? undefined : erasure;
    }
    case 'company':
      return (await eraseSome(alarms, { pk: erasure.companyId })) ? undefined : erasure;
    case 'resident':
      return eraseResident(erasure, tenantId);
  }
}

async function eraseResident(
  erasure: Extract<Erasure, { kind: 'resident' }>,
  tenantId: string,
): Promise<Erasure | undefined> {
  const [first, ...rest] = erasure.assignmentIds;
  if (first) {
    await commit(await discardAssignments(await findAssignments(tenantScope(tenantId), [first])));
    return (await eraseRecorded(first)) ? { ...erasure, assignmentIds: rest } : erasure;
  }

  // An assignment or grant made a moment before the deletion may not have been listed then.
  const resident = { userId: erasure.residentId, tenantId };
  const missed = (await assignmentsOf(resident)).map(({ assignmentId }) => assignmentId);
  if (missed.length > 0) return { ...erasure, assignmentIds: missed };
  await cutOff(resident, [], []);

  const isGone =
    (await eraseOwnersRecords(resident.userId)) &&
    (await eraseSome(logs, { index: 'byResident', pk: `logs#${resident.userId}` }));
  return isGone ? undefined : erasure;
}

/** Alarms go first, since lists show them without asking for their assignment. */
async function eraseRecorded(assignmentId: string): Promise<boolean> {
  const own = { pk: assignmentId };
  return (await eraseSome(alarms, own)) && eraseSome(readings, own);
}

/** Answers whether that was the last of them. */
async function eraseSome(table: Table, query: Omit<Query, 'limit'>): Promise<boolean> {
  const keys = await table.queryKeys({ ...query, limit: ITEMS_PER_STEP });
  await table.deleteAll(keys);
  return keys.length < ITEMS_PER_STEP;
}
