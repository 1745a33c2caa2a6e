import type { PushMessage } from '#domain/alarms/notices/push';

/** What the service worker tells open pages. */
export type WorkerMessage =
  { kind: 'push'; message: PushMessage } | { kind: 'subscription-changed' };
