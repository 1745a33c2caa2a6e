import { modelRoutes } from '#domain/sensors/routes/models';
import type { FunctionSpec } from '../function-spec';
import { apiFunction, invoke, readWrite, workerFunction } from '../grants';

export const MODEL_FUNCTIONS: FunctionSpec[] = [
  apiFunction('models', 'Device models, their property sets and properties', modelRoutes, {
    grants: [invoke('expiry')],
  }),
  workerFunction('expiry', 'Deletes data that has outlived its retention or its model', [
    readWrite('readings'),
    readWrite('logs'),
  ]),
];
