import { LRUCache } from 'lru-cache';

/** Room for this many is set aside when a cache is made. */
const MAX_ENTRIES = 20_000;

/** Remembers the result of `load` for as long as this instance lives. A failure is tried again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  const remembered = cachedFor(Infinity, load, 1);
  return () => remembered('');
}

/** Remembers each key's result for a while. A failure is tried again. */
export function cachedFor<T>(
  lifetime: number,
  load: (key: string) => Promise<T>,
  max = MAX_ENTRIES,
): (key: string) => Promise<T> {
  const entries = new LRUCache<string, Promise<T>>({
    max,
    ttl: Number.isFinite(lifetime) ? lifetime : undefined,
    ttlResolution: 0,
    // The clock that the local stack can move.
    perf: Date,
    memoMethod(key) {
      const value = load(key);
      value.catch(() => entries.delete(key));
      return value;
    },
  });
  return (key) => entries.memo(key);
}
