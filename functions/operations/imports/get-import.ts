import type { Operation } from '../../platform/http/request';
import { getOwnJob, viewJob } from '../../platform/jobs/job-store';
import { IMPORT_WORKER, type ImportState } from './import-store';

export const getImport: Operation<'GET /imports/{jobId}'> = async ({ caller, params }) => {
  const job = await getOwnJob<ImportState>(caller, IMPORT_WORKER, params.jobId);
  const { refused, refusals } = job.checkpoint;
  return { ...viewJob(job), refused, refusals };
};
