import { isAsynchronous, type FunctionSpec } from '../function-spec';
import { bucket, invoke, read, readWrite } from '../grants';

const CANARY: FunctionSpec = {
  name: 'canary',
  description: 'Sends a reading through the whole path, and reports on the health of the system',
  timeoutSeconds: 45,
  memoryMb: 256,
  triggers: [{ kind: 'everyMinute' }],
  grants: [
    readWrite('records'),
    read('readings'),
    read('alarms'),
    bucket('dead-letters', 'ListBucket'),
    bucket('undelivered', 'ListBucket'),
    { on: 'canaryTopic', actions: ['iot:Publish'], settings: ['IOT_DATA_URL'] },
  ],
  settings: ['PORTAL_URL', 'MQTT_URL', 'MQTT_CA'],
};

/** The functions that look after the others. */
export function operationFunctions(others: FunctionSpec[]): FunctionSpec[] {
  return [
    CANARY,
    {
      name: 'migrate',
      description: 'Brings stored data up to the format of this release',
      timeoutSeconds: 840,
      memoryMb: 1024,
      triggers: [{ kind: 'deployment' }],
      grants: [readWrite('records'), readWrite('readings'), readWrite('alarms')],
    },
    {
      name: 'dead-letters',
      description: 'Replays events that other functions gave up on',
      timeoutSeconds: 120,
      memoryMb: 512,
      triggers: [],
      grants: [
        bucket('dead-letters', 'ListBucket', 'GetObject', 'DeleteObject'),
        { on: 'stream:readings', actions: ['kinesis:PutRecord'] },
        ...[CANARY, ...others].filter(isAsynchronous).map(({ name }) => invoke(name)),
      ],
    },
  ];
}
