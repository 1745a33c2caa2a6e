import { provisioningRoutes } from '#domain/monitoring/routes/provisioning';
import type { FunctionSpec } from '../function-spec';
import { apiFunction, iot, read, things } from '../grants';

export const FLEET_FUNCTIONS: FunctionSpec[] = [
  apiFunction('provisioning', 'The fleet of sensors, and their certificates', provisioningRoutes, {
    grants: [
      iot(
        'CreateThing',
        'CreateKeysAndCertificate',
        'CreateCertificateFromCsr',
        'AttachThingPrincipal',
        'AttachPolicy',
        'UpdateCertificate',
        'DeleteConnection',
      ),
      things('GetThingShadow'),
      read('readings'),
      read('logs'),
    ],
    settings: ['SENSOR_POLICY', 'MQTT_URL', 'MQTT_CA'],
  }),
];
