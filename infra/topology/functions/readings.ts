import { vitalsRoutes } from '#domain/monitoring/routes/vitals';
import type { FunctionSpec } from '../function-spec';
import { MANAGE_SOCKETS, apiFunction, bucket, invoke, publish, read, readWrite } from '../grants';

export const READING_FUNCTIONS: FunctionSpec[] = [
  {
    name: 'ingest',
    description: 'Stores readings, judges them and tells open browsers',
    timeoutSeconds: 120,
    memoryMb: 1024,
    triggers: [{ kind: 'stream' }],
    grants: [
      readWrite('records'),
      readWrite('readings'),
      readWrite('alarms'),
      readWrite('logs'),
      publish('alarms'),
      invoke('rollouts'),
      bucket('dead-letters', 'PutObject'),
      MANAGE_SOCKETS,
    ],
    settings: ['PORTAL_URL'],
  },
  {
    name: 'redrive',
    description: 'Puts messages that the IoT rule could not deliver back on the stream',
    timeoutSeconds: 55,
    memoryMb: 256,
    triggers: [{ kind: 'everyMinute' }],
    grants: [
      bucket('undelivered', 'ListBucket', 'GetObject', 'DeleteObject'),
      { on: 'stream:readings', actions: ['kinesis:PutRecord'] },
    ],
  },
  {
    name: 'aggregation',
    description: 'Compacts finished hours and computes their rollups',
    timeoutSeconds: 60,
    memoryMb: 1024,
    triggers: [{ kind: 'everyMinute' }],
    grants: [readWrite('readings'), invoke('aggregation')],
  },
  apiFunction('vitals', 'Live values and history', vitalsRoutes, {
    grants: [read('readings')],
    settings: ['SOCKET_URL'],
  }),
  {
    name: 'live',
    description: "Browsers' WebSocket connections",
    timeoutSeconds: 10,
    memoryMb: 256,
    triggers: [{ kind: 'sockets' }],
    grants: [readWrite('records'), MANAGE_SOCKETS],
  },
];
