import { dataRoutes } from '#domain/reports/routes/data';
import type { FunctionSpec } from '../function-spec';
import { MANAGE_SOCKETS, apiFunction, read, readWrite } from '../grants';
import { SENSOR_CONTROL_GRANTS } from './sensors';

export const DATA_FUNCTIONS: FunctionSpec[] = [
  apiFunction('data', 'Device data of every model, and the tables made from it', dataRoutes, {
    grants: [
      read('readings'),
      readWrite('alarms'),
      readWrite('logs'),
      MANAGE_SOCKETS,
      ...SENSOR_CONTROL_GRANTS,
    ],
  }),
];
