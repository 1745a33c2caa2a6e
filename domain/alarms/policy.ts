import { DEFAULT_DELAYS, type AlarmDelays } from '../people/alarm-delays';
import type { Assignment, Pause } from '../sensors/assignment';
import type { CareSettings } from '../sensors/care-settings';

/** All that the rules need to know about one assignment. */
export interface AlarmPolicy extends CareSettings {
  pauses: Pause[];
  delays: AlarmDelays;
}

export function alarmPolicy(
  { settings, pauses }: Pick<Assignment, 'settings' | 'pauses'>,
  delays: AlarmDelays = DEFAULT_DELAYS,
): AlarmPolicy {
  return { ...settings, pauses, delays };
}
