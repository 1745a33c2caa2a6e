import { exportRoutes } from '#domain/reports/routes/exports';
import type { FunctionSpec } from '../function-spec';
import { apiFunction, bucket, invoke, read, workerFunction } from '../grants';

export const EXPORT_FUNCTIONS: FunctionSpec[] = [
  apiFunction('exports', 'Exports of history, and saved diagnostic filters', exportRoutes, {
    grants: [invoke('export-worker'), bucket('exports', 'GetObject')],
  }),
  workerFunction('export-worker', 'Writes history to CSV files', [
    read('readings'),
    bucket('exports', 'PutObject', 'GetObject'),
  ]),
];
