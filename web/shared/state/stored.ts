import { parseJson } from '#domain/platform/json';

export interface Stored<T> {
  key: string;
  read(): T | undefined;
  /** Writing nothing removes it. */
  write(value: T | undefined): void;
}

/** A value that this browser remembers. */
export function stored<T>(name: string): Stored<T> {
  const key = `nightward.${name}`;
  return {
    key,
    read: () => (parseJson(localStorage.getItem(key) ?? '') ?? undefined) as T | undefined,
    write: (value) =>
      value === undefined
        ? localStorage.removeItem(key)
        : localStorage.setItem(key, JSON.stringify(value)),
  };
}
