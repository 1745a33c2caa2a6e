import { LRUCache } from 'lru-cache';

const MAX_ENTRIES = 20_000;

/** Remembers the result of `load` for as long as this instance lives. A failure is tried again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  const remembered = cachedFor(0, load);
  return () => remembered('');
}

/** Remembers each key's result for `lifetime`, or for good if that is 0. A failure is tried again. */
export function cachedFor<T>(
  lifetime: number,
  load: (key: string) => Promise<T>,
): (key: string) => Promise<T> {
  // `Date` is the clock that the local stack can move.
  const options = { max: MAX_ENTRIES, ttl: lifetime, ttlResolution: 0, perf: Date };
  const entries = new LRUCache<string, Promise<T>>({
    ...options,
    memoMethod(key) {
      const value = load(key);
      value.catch(() => entries.delete(key));
      return value;
    },
  });
  return (key) => entries.memo(key);
}
