import { useMemo, useSyncExternalStore } from 'react';
import { SECOND } from '#domain/platform/time/units';
import { Store, useStore } from '../state/store';

/** Ages are measured by the server's clock, so a wrong one in the browser cannot make old look new. */
let lead = 0;

export function serverNow(): number {
  return Date.now() + lead;
}

const ticks = new Store(serverNow());
setInterval(() => ticks.set(serverNow()), SECOND);
// Timers stop while a laptop sleeps, so the first thing shown on waking must not wait for one.
document.addEventListener('visibilitychange', () => ticks.set(serverNow()));

export function setServerTime(now: number): void {
  lead = now - Date.now();
}

/** The server's time, renewed each second. */
export function useNow(): number {
  return useStore(ticks);
}

/** Something that depends on the time. The component is drawn again only when the result changes. */
export function useAtNow<T extends string | number | boolean | undefined>(
  at: (now: number) => T,
): T {
  return useSyncExternalStore(ticks.subscribe, () => at(ticks.get()));
}

/** The same for plain data, which is compared by its contents. */
export function useDataAtNow<T extends object>(at: (now: number) => T): T {
  const json = useAtNow((now) => JSON.stringify(at(now)));
  return useMemo(() => JSON.parse(json) as T, [json]);
}
