export const WORKER_PATH = '/service-worker.js';

/** Browsers offer service workers only on HTTPS and loopback. The portal works without one. */
export function registerWorker(): void {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  navigator.serviceWorker.register(WORKER_PATH).catch(() => {});
}
