import { nightRoutes } from '#domain/reports/routes/nights';
import type { FunctionSpec, Grant } from '../function-spec';
import { apiFunction, read } from '../grants';

const KEEP_NIGHTS: Grant = { on: 'table:readings', actions: ['dynamodb:PutItem'] };

export const NIGHT_FUNCTIONS: FunctionSpec[] = [
  apiFunction('nights', 'Night summaries, early warning and the limit preview', nightRoutes, {
    grants: [read('readings'), KEEP_NIGHTS, read('alarms')],
  }),
  {
    name: 'night-keeper',
    description: 'Works out finished nights each hour, so that the watch list opens at once',
    timeoutSeconds: 900,
    memoryMb: 1769,
    triggers: [{ kind: 'everyMinute' }],
    grants: [
      read('records'),
      { on: 'table:records', actions: ['dynamodb:PutItem'] },
      read('readings'),
      KEEP_NIGHTS,
    ],
  },
];
