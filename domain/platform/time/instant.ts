import { Temporal } from 'temporal-polyfill';

/** Reads ISO 8601 that states its offset. */
export function parseOffsetTime(text: string): number | undefined {
  try {
    return Temporal.Instant.from(text).epochMilliseconds;
  } catch {
    return undefined;
  }
}

/** Reads ISO 8601, taking a time without an offset to be in `zone`. */
export function parseTime(text: string, zone = 'UTC'): number | undefined {
  try {
    return (
      parseOffsetTime(text) ??
      Temporal.PlainDateTime.from(text).toZonedDateTime(zone).epochMilliseconds
    );
  } catch {
    return undefined;
  }
}
