import { eraseLogBefore } from '../../sensors/log-store';
import type { Sweep } from '../../sensors/models/sweep-job';

const ROWS_PER_SHARD = 100;

/** Deletes some rows from before a time, and returns what is left to do, if anything. */
export async function sweepErrorLog(
  tenantId: string,
  sweep: Sweep,
  before: number,
): Promise<Sweep | undefined> {
  const erased = await eraseLogBefore(tenantId, before, ROWS_PER_SHARD);
  return erased >= ROWS_PER_SHARD ? sweep : undefined;
}
