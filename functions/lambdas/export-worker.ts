import { jobWorker } from '../platform/jobs/job-worker';
import { EXPORT_WORKER } from '../reports/exports/export-job';
import { writePart } from '../reports/exports/write-part';

export const handler = jobWorker(EXPORT_WORKER, writePart);
