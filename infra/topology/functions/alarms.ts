import { alarmRoutes } from '#domain/alarms/routes/alarms';
import { logRoutes } from '#domain/monitoring/routes/logs';
import { wardRoutes } from '#domain/monitoring/routes/ward';
import type { FunctionSpec } from '../function-spec';
import { MANAGE_SOCKETS, apiFunction, publish, read, readWrite } from '../grants';

export const ALARM_FUNCTIONS: FunctionSpec[] = [
  apiFunction('alerts', 'Alarms', alarmRoutes, {
    grants: [readWrite('alarms'), publish('alarms'), MANAGE_SOCKETS],
    settings: ['PORTAL_URL'],
  }),
  // Apart from the alarms, so that a long export never holds up an acknowledgement.
  apiFunction(
    'ward',
    'The ward board, handover and logs',
    { ...wardRoutes, ...logRoutes },
    {
      grants: [readWrite('alarms'), readWrite('logs'), read('readings'), MANAGE_SOCKETS],
    },
  ),
];
