import { firmwareRoutes } from '#domain/sensors/routes/firmware';
import type { FunctionSpec } from '../function-spec';
import { APPEND_AUDIT, apiFunction, bucket, invoke, read, readWrite, things } from '../grants';

export const FIRMWARE_FUNCTIONS: FunctionSpec[] = [
  apiFunction('firmware', 'Firmware files and their rollouts', firmwareRoutes, {
    grants: [
      // Without ListBucket, a file that never arrived would look like a refusal.
      bucket('firmware', 'PutObject', 'GetObject', 'DeleteObject', 'ListBucket'),
      invoke('rollouts'),
    ],
  }),
  {
    name: 'rollouts',
    description: 'Offers firmware to sensors, sends their links, and removes abandoned uploads',
    timeoutSeconds: 180,
    memoryMb: 1024,
    triggers: [{ kind: 'everyMinute' }],
    grants: [
      readWrite('records'),
      read('alarms'),
      APPEND_AUDIT,
      bucket('firmware', 'GetObject', 'DeleteObject'),
      things('UpdateThingShadow', 'Publish'),
    ],
  },
];
