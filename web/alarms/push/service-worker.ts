import type { PushMessage } from '#domain/alarms/notices/push';
import type { WorkerMessage } from './worker-message';

/** The few parts of a service worker's scope that are used here. The DOM's types lack them. */
interface WorkerScope {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  clients: {
    matchAll(options: { type: 'window'; includeUncontrolled: true }): Promise<Page[]>;
    openWindow(path: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
}

interface WorkerEvents {
  install: unknown;
  push: { data: { json(): PushMessage } };
  pushsubscriptionchange: unknown;
  notificationclick: { notification: Notification };
}

interface Page {
  url: string;
  focus(): Promise<unknown>;
  postMessage(news: WorkerMessage): void;
}

const worker = self as unknown as WorkerScope;

/** The most lately used first. */
const openPages = (): Promise<Page[]> =>
  worker.clients.matchAll({ type: 'window', includeUncontrolled: true });

async function tellPages(news: WorkerMessage): Promise<void> {
  for (const page of await openPages()) page.postMessage(news);
}

/** Never takes over an open page: it may be a ward board, or hold a half-filled form. */
async function open(path: string): Promise<unknown> {
  const { pathname } = new URL(path, location.origin);
  const page = (await openPages()).find(({ url }) => new URL(url).pathname === pathname);
  return page ? page.focus() : worker.clients.openWindow(path);
}

worker.addEventListener('install', (event) => event.waitUntil(worker.skipWaiting()));

worker.addEventListener('push', (event) => {
  const message = event.data.json();
  const { title, body, tag, path, isUrgent } = message;
  // Without `renotify`, an escalation would replace the first notice without a sound.
  const options = { body, tag, renotify: true, requireInteraction: isUrgent, data: path };
  event.waitUntil(
    Promise.all([
      worker.registration.showNotification(title, { ...options, icon: '/icons/icon-192.png' }),
      tellPages({ kind: 'push', message }),
    ]),
  );
});

// Only a page holds the token that renewing needs. If none is open, the next one does it.
worker.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(tellPages({ kind: 'subscription-changed' })),
);

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(String(event.notification.data)));
});
