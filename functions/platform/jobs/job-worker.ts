import { MESSAGES } from '#domain/platform/messages';
import { MINUTE, SECOND } from '#domain/platform/time/units';
import { tryCommit } from '../dynamo/commit';
import { HttpError } from '../errors';
import { lambda, type Lambda } from '../lambda';
import { logFailure } from '../log';
import { dueJobIds, loadJob, saveJob, type Job } from './job-store';

/** No step may take longer. Until then the job is its worker's, and after that anyone's. */
const LEASE = MINUTE;
const STOP_WITH = LEASE + 5 * SECOND;

export interface StepResult<State> {
  checkpoint: State;
  done: number;
  total: number;
  isFinished: boolean;
}

/** Does the next piece of a job. After a crash it runs again from the same checkpoint. */
export type Step<State> = (job: Job<State>) => Promise<StepResult<State>>;

/**
 * The entry point of a function that works through jobs. A step that throws an `HttpError` fails
 * the job with that message. Any other failure is tried again each minute, `maxFailures` times.
 */
export function jobWorker<State>(
  worker: string,
  step: Step<State>,
  maxFailures = 5,
): Lambda<{ jobId?: string }, void> {
  async function work(jobId: string, hasTime: () => boolean): Promise<void> {
    const stored = await loadJob<State>(jobId);
    if (stored?.state !== 'running' || stored.dueAt > Date.now()) return;
    let job = stored;
    for (;;) {
      const goesOn = job.state === 'running' && hasTime();
      job = { ...job, dueAt: Date.now() + (goesOn ? LEASE : 0) };
      if (!(await tryCommit([saveJob(job)])) || !goesOn) return;
      job.version++;
      try {
        const { isFinished, ...progress } = await step(job);
        job = { ...job, ...progress, failures: 0, state: isFinished ? 'done' : 'running' };
      } catch (error) {
        await tryCommit([saveJob(afterFailure(job, error, maxFailures))]);
        return;
      }
    }
  }

  return lambda(async ({ jobId }, context) => {
    const hasTime = (): boolean => context.getRemainingTimeInMillis() > STOP_WITH;
    for (const id of jobId ? [jobId] : await dueJobIds(worker, Date.now())) {
      if (hasTime()) await work(id, hasTime);
    }
  });
}

function afterFailure(job: Job, error: unknown, maxFailures: number): Job {
  if (error instanceof HttpError && error.status !== 409)
    return { ...job, state: 'failed', error: error.message };
  logFailure("A job's step failed", error, { jobId: job.jobId });
  const failures = job.failures + 1;
  return failures < maxFailures
    ? { ...job, failures }
    : { ...job, state: 'failed', error: MESSAGES.failed };
}
