import { isDeepStrictEqual } from 'node:util';

export type State = Record<string, unknown>;

export function isState(value: unknown): value is State {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Objects merge, null deletes, and anything else, arrays included, is replaced whole. */
export function merge(state: State, change: State): State {
  const merged = new Map(Object.entries(state));
  for (const [name, value] of Object.entries(change)) {
    const held = merged.get(name);
    if (value === null) merged.delete(name);
    else merged.set(name, isState(value) ? merge(isState(held) ? held : {}, value) : value);
  }
  return Object.fromEntries(merged);
}

/** What is desired and not so reported, if anything. What is only reported is no difference. */
export function shadowDelta(desired: unknown, reported: unknown): State | undefined {
  if (!isState(desired)) return undefined;
  const delta = Object.entries(desired).flatMap(([name, wanted]): [string, unknown][] => {
    const actual = isState(reported) ? reported[name] : undefined;
    if (!isState(wanted)) return isDeepStrictEqual(wanted, actual) ? [] : [[name, wanted]];
    const inner = shadowDelta(wanted, actual);
    return inner ? [[name, inner]] : [];
  });
  return delta.length > 0 ? Object.fromEntries(delta) : undefined;
}

export function nestingDepth(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  return 1 + Math.max(0, ...Object.values(value).map(nestingDepth));
}
