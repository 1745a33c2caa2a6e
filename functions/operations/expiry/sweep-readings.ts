import { HOUR, floorTo, iso } from '#domain/platform/time/units';
import type { Assignment } from '#domain/sensors/assignment';
import { timesBetween } from '../../platform/dynamo/item';
import { readings, records } from '../../platform/dynamo/tables';
import { BLOCK_SPANS } from '../../readings/block-store';
import type { Sweep } from '../../sensors/models/sweep-job';

const ASSIGNMENTS_PER_STEP = 25;
const ITEMS_PER_STEP = 500;
const SPANS = { chunk: HOUR, ...BLOCK_SPANS };

/** Deletes some readings and rollups from before a time, and answers what is left to do, if anything. */
export async function sweepReadings(
  tenantId: string,
  sweep: Sweep,
  before: number,
): Promise<Sweep | undefined> {
  const listed = await records.query<Pick<Assignment, 'assignmentId' | 'createdAt'>>({
    index: 'byTenant',
    pk: `assignments#${tenantId}`,
    between: [sweep.from ?? '!', '~'],
    attributes: ['assignmentId', 'createdAt'],
    limit: ASSIGNMENTS_PER_STEP + 1,
  });
  for (const [index, { assignmentId, createdAt }] of listed.entries()) {
    if (index === ASSIGNMENTS_PER_STEP || !(await sweepAssignment(assignmentId, before)))
      return { ...sweep, from: `${iso(createdAt)}#${assignmentId}` };
  }
  return undefined;
}

/** An item goes once all of its stretch has expired. Answers whether that was the last of them. */
async function sweepAssignment(assignmentId: string, before: number): Promise<boolean> {
  for (const [kind, span] of Object.entries(SPANS)) {
    const between = timesBetween(`${kind}#`, { to: floorTo(before, span) });
    const keys = await readings.queryKeys({ pk: assignmentId, between, limit: ITEMS_PER_STEP });
    await readings.deleteAll(keys);
    if (keys.length === ITEMS_PER_STEP) return false;
  }
  return true;
}
