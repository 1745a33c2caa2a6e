import type { Area, Screen } from '../shared/screen';

/** Every folder's `area.ts`, so that adding a screen touches no file outside its folder. */
export const AREAS: Area[] = Object.values(
  import.meta.glob<Area>('../**/area.ts', { eager: true, import: 'area' }),
);

export const SCREENS: Screen[] = AREAS.flatMap((area) => area.screens ?? []);
