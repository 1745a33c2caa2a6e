import { eraseStep } from '../operations/erasure/erase-step';
import { ERASURE_WORKER } from '../people/erasure-job';
import { jobWorker } from '../platform/jobs/job-worker';

/** Nobody waits for an erasure or would know to ask again, so it never gives up. */
export const handler = jobWorker(ERASURE_WORKER, eraseStep, Infinity);
