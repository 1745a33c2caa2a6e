import { dashboardRoutes } from '#domain/monitoring/routes/dashboard';
import { sensorControlRoutes } from '#domain/monitoring/routes/sensor-control';
import type { FunctionSpec, Grant } from '../function-spec';
import { APPEND_AUDIT, MANAGE_SOCKETS, apiFunction, read, readWrite, things } from '../grants';
import { TELL_GRANTS } from './notices';

/** What an API function needs besides its own grants to call `changeSettings` or `sendCommand`. */
export const SENSOR_CONTROL_GRANTS: Grant[] = [
  things('UpdateThingShadow', 'Publish'),
  ...TELL_GRANTS,
];

export const SENSOR_FUNCTIONS: FunctionSpec[] = [
  apiFunction(
    'sensor-control',
    "The dashboard, and sensors' settings and commands",
    { ...sensorControlRoutes, ...dashboardRoutes },
    {
      grants: [
        ...SENSOR_CONTROL_GRANTS,
        things('GetThingShadow'),
        read('readings'),
        MANAGE_SOCKETS,
      ],
    },
  ),
  {
    name: 'shadows',
    description: 'Writes settings to the shadows of their sensors, and sees that they are applied',
    timeoutSeconds: 55,
    memoryMb: 512,
    triggers: [{ kind: 'everyMinute' }],
    grants: [readWrite('records'), APPEND_AUDIT, things('UpdateThingShadow', 'GetThingShadow')],
  },
];
