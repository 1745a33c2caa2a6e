export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const QUARTER_HOUR = 15 * MINUTE;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Epoch milliseconds, including `from` and excluding `to`. */
export interface Range {
  from: number;
  to: number;
}

export function floorTo(time: number, unit: number): number {
  return Math.floor(time / unit) * unit;
}

export function isWithin(time: number, range: Range): boolean {
  return time >= range.from && time < range.to;
}

export function iso(time: number): string {
  return new Date(time).toISOString();
}

export function isoOrNull(time: number | undefined): string | null {
  return time === undefined ? null : iso(time);
}
