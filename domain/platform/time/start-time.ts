import { Temporal } from 'temporal-polyfill';
import { MESSAGES } from '../messages';
import type { Range } from './units';

const START_TIME = /^(\d{2})\/(\d{2})\/(\d{4}) (0?[1-9]|1[0-2]):([0-5]\d) ([ap])m$/i;

/** Reads a typed start time, strictly `MM/DD/YYYY h:mm a`, as a time in `zone`. */
export function parseStartTime(text: string, zone: string): number | undefined {
  const match = START_TIME.exec(text.trim());
  if (!match) return undefined;
  const [month, day = 0, year, hour = 0, minute] = match.slice(1, 6).map(Number);
  const afternoon = match[6]?.toLowerCase() === 'p';
  try {
    const time = Temporal.PlainDateTime.from(
      { year, month, day, hour: (hour % 12) + (afternoon ? 12 : 0), minute },
      { overflow: 'reject' },
    ).toZonedDateTime(zone).epochMilliseconds;
    return time < 0 ? undefined : time;
  } catch {
    return undefined;
  }
}

/** A period as it is typed. */
export type TypedRange = Record<keyof Range, string>;

/** The range that was typed, or else what is wrong with either end. */
export function parseRange(
  typed: TypedRange,
  zone: string,
): { range?: Range; errors?: Partial<TypedRange> } {
  const [from, to] = [parseStartTime(typed.from, zone), parseStartTime(typed.to, zone)];
  if (from === undefined) return { errors: { from: MESSAGES.startTimeFormat } };
  if (to === undefined) return { errors: { to: MESSAGES.startTimeFormat.replace('Start', 'End') } };
  return from < to
    ? { range: { from, to } }
    : { errors: { to: 'End Time must be after Start Time.' } };
}
