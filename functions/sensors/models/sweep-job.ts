import type { Actor } from '#domain/people/audit';
import { DAY, MINUTE, floorTo } from '#domain/platform/time/units';
import { commit, type Write } from '../../platform/dynamo/commit';
import { spread } from '../../platform/dynamo/shards';
import { newJob, saveJob, type Job } from '../../platform/jobs/job-store';
import { wakeWorker } from '../../platform/jobs/wake-worker';

export const EXPIRY_WORKER = 'expiry';

/** By then, whatever was on its way into storage when the model changed has arrived. */
const SETTLING_TIME = 3 * MINUTE;

/** One pass over a model's data, deleting what the model, as it is at each step, no longer keeps. */
export interface Sweep {
  deviceId: string;
  /** A property set that was deleted, whose records go whatever their age. */
  deletedSetId?: string;
  /** The series or assignment to go on with, and the record in it. */
  from?: string;
  fromKey?: string;
}

/** Tomorrow's sweep. Its id names the day, so however many sweeps ask for it, there is one. */
export function dailySweep(actor: Actor, deviceId: string, now: number): Job<Sweep> {
  const tomorrow = floorTo(now, DAY) + DAY;
  const name = `${actor.tenantId}.${deviceId}`;
  return {
    ...newJob(EXPIRY_WORKER, actor, { deviceId }),
    jobId: `sweep.${name}.${tomorrow}`,
    dueAt: tomorrow + (spread(name) % (DAY / MINUTE)) * MINUTE,
  };
}

/** Commits a change after which some of a model's data should go, with the jobs that see to it. */
export async function commitAndSweep(
  actor: Actor,
  deviceId: string,
  writes: Write[],
  deletedSetId?: string,
): Promise<void> {
  const sweepAfter = (delay: number): Job<Sweep> => ({
    ...newJob(EXPIRY_WORKER, actor, { deviceId, deletedSetId }),
    dueAt: Date.now() + delay,
  });
  const first = sweepAfter(0);
  await commit([...writes, saveJob(first), saveJob(sweepAfter(SETTLING_TIME))]);
  await wakeWorker(first);
}
