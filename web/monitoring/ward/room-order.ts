import type { BedNames } from '#domain/alarms/routes/alarms';

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Room 2 comes before room 10. */
export function byRoom(a: BedNames, b: BedNames): number {
  return byName(a.location, b.location) || byName(a.residentName, b.residentName);
}
