import { noticeRoutes } from '#domain/alarms/routes/notices';
import type { FunctionSpec, Grant } from '../function-spec';
import {
  MANAGE_SOCKETS,
  SEND_EMAIL,
  apiFunction,
  invoke,
  publish,
  readSecret,
  readWrite,
} from '../grants';

/** What an API function needs besides its own grants to call `tellCaregivers`. */
export const TELL_GRANTS: Grant[] = [SEND_EMAIL];

const SEND_PUSH: Grant = { ...readSecret('push'), settings: ['PUSH_ORIGINS', 'SENDER_ADDRESS'] };

function onCallTopics(...actions: string[]): Grant {
  return {
    on: 'onCallTopics',
    actions: ['ListSubscriptionsByTopic', 'Unsubscribe', ...actions].map(
      (action) => `sns:${action}`,
    ),
    settings: ['ON_CALL_TOPIC_PREFIX'],
  };
}

export const NOTICE_FUNCTIONS: FunctionSpec[] = [
  apiFunction('notices', 'Push subscriptions, test notices and on-call lists', noticeRoutes, {
    grants: [SEND_EMAIL, SEND_PUSH, onCallTopics('CreateTopic', 'Subscribe')],
  }),
  {
    name: 'notify',
    description: 'Tells people about alarms',
    timeoutSeconds: 40,
    memoryMb: 512,
    triggers: [{ kind: 'topic', topic: 'alarms' }],
    grants: [
      readWrite('records'),
      readWrite('alarms'),
      SEND_EMAIL,
      SEND_PUSH,
      onCallTopics('Publish'),
    ],
  },
  {
    name: 'watchdog',
    description: 'Finds silent sensors and outages, and asks for the notices that are due',
    timeoutSeconds: 55,
    memoryMb: 1024,
    triggers: [{ kind: 'everyMinute' }],
    grants: [
      readWrite('records'),
      readWrite('readings'),
      readWrite('alarms'),
      publish('alarms'),
      invoke('watchdog'),
      { on: 'stream:readings', actions: ['kinesis:PutRecord'] },
      MANAGE_SOCKETS,
    ],
    settings: ['PORTAL_URL'],
  },
];
