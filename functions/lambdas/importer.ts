import { importStep } from '../operations/imports/import-step';
import { IMPORT_WORKER } from '../operations/imports/import-store';
import { jobWorker } from '../platform/jobs/job-worker';

export const handler = jobWorker(IMPORT_WORKER, importStep);
