import { findLapses, type Lapse } from '#domain/monitoring/protection/protection';
import { isChosen, type ReasonName } from '#domain/monitoring/protection/reasons';
import type { LiveSensor } from '#domain/monitoring/routes/vitals';
import { pausesAt } from '#domain/sensors/assignment';

/** A reason why a bed is not protected, as screens show it. Nothing in it changes as time passes. */
export interface ShownLapse extends Pick<Lapse, 'reason' | 'since' | 'lag'> {
  /** These two are a pause's. */
  until?: number;
  keepsUrgentOn?: boolean;
}

const FOUND_IN_READINGS: ReasonName[] = ['frozen', 'poor-signal'];

/** Faults come before what staff chose. */
export function shownLapses(
  { watch, sensed }: LiveSensor,
  now: number,
  isConnectionLost: boolean,
): ShownLapse[] {
  // A screen that hears nothing would find every sensor silent.
  const known = findLapses(watch, sensed, now).filter(
    ({ reason }) => !isConnectionLost || isChosen(reason) || FOUND_IN_READINGS.includes(reason),
  );
  return known.map(({ reason, since, lag }) => {
    if (reason === 'not-started') return { reason, since: watch.from };
    if (reason !== 'paused') return { reason, since, lag };
    const pause = pausesAt(watch.pauses, now).findLast(({ kind }) => kind === 'bed');
    // With a fault or with alerts off, to promise urgent alarms would be false comfort.
    const keepsUrgentOn = pause?.keepsUrgentOn && known.length === 1;
    return { reason, since, until: pause?.until, keepsUrgentOn };
  });
}

/** Which look a bed gets: that of a fault, that of staff's choice, or neither. */
export function lapseCause([first]: ShownLapse[]): 'fault' | 'choice' | undefined {
  return first && (isChosen(first.reason) ? 'choice' : 'fault');
}
