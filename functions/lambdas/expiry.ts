import { sweepStep } from '../operations/expiry/sweep-step';
import { jobWorker } from '../platform/jobs/job-worker';
import { EXPIRY_WORKER } from '../sensors/models/sweep-job';

/** Each sweep arranges the next, so none may give up. */
export const handler = jobWorker(EXPIRY_WORKER, sweepStep, Infinity);
