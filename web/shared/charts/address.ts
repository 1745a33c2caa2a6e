import { parseTime } from '#domain/platform/time/instant';
import { iso, type Range } from '#domain/platform/time/units';
import { zoomable } from '#domain/platform/time/zoom';

/** A time from the address, where anything may have been typed. */
export function timeInAddress(text: string | undefined): number | undefined {
  const time = text === undefined ? undefined : parseTime(text);
  return time !== undefined && time >= 0 && time < Date.UTC(9000, 0) ? time : undefined;
}

/** A YYYY-MM-DD from the address. */
export function dateInAddress(text = ''): string | undefined {
  const time = timeInAddress(`${text}T00:00:00Z`);
  return time && iso(time).slice(0, 10) === text ? text : undefined;
}

export function zoomInAddress(text: string | undefined): Range | undefined {
  const [from, to] = (text ?? '').split('_').map(timeInAddress);
  return from !== undefined && to !== undefined && from < to ? zoomable({ from, to }) : undefined;
}

export function zoomForAddress(range: Range | undefined): string | undefined {
  if (!range) return undefined;
  const { from, to } = zoomable(range);
  return `${iso(from)}_${iso(to)}`;
}
