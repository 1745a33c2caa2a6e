import { invokeLater } from '../invoke';
import { logFailure } from '../log';
import type { Job } from './job-store';

/** Starts a saved job now. If this fails, the worker's next scheduled run finds the job. */
export async function wakeWorker({ worker, jobId }: Job): Promise<void> {
  await invokeLater(worker, { jobId }).catch((error: unknown) =>
    logFailure('A worker was not woken', error, { jobId }),
  );
}
