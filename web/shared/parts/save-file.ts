import { MINUTE } from '#domain/platform/time/units';

/** Hands the browser a file to download: its content, or a signed link that names it. */
export function saveFile(source: Blob | string, fileName = ''): void {
  const href = typeof source === 'string' ? source : URL.createObjectURL(source);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  if (href !== source) setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}
