import type { Actor } from '#domain/people/audit';
import { MINUTE } from '#domain/platform/time/units';
import { newJob, type Job } from '../platform/jobs/job-store';

export const ERASURE_WORKER = 'erasure';

/** By then, ingest and compaction have finished whatever they were storing when it all began. */
const SETTLING_TIME = 3 * MINUTE;

/** What is left to do after assignments have ended. */
export type Erasure =
  | { kind: 'alarms'; assignmentIds: string[] }
  | {
      kind: 'assignment';
      assignmentId: string;
      residentId: string;
      mac: string;
      from: number;
      until: number;
    }
  | { kind: 'company'; companyId: string }
  | { kind: 'resident'; residentId: string; assignmentIds: string[] };

/** One job for now, and the same again later for anything that was on its way into storage. */
export function erasureJobs(actor: Actor, erasure: Erasure): [now: Job, later: Job] {
  const later = newJob(ERASURE_WORKER, actor, erasure);
  return [newJob(ERASURE_WORKER, actor, erasure), { ...later, dueAt: later.dueAt + SETTLING_TIME }];
}

/** Closes alarms at an end that is still to come, or any that open just as assignments end. */
export function alarmClosingJob(actor: Actor, assignmentIds: string[], until: number): Job {
  const job = newJob<Erasure>(ERASURE_WORKER, actor, { kind: 'alarms', assignmentIds });
  return { ...job, dueAt: Math.max(until, job.dueAt + MINUTE) };
}
