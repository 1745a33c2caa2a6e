import { DEFAULT_DELAYS, type AlarmDelays } from '../people/alarm-delays';
import type { Assignment, CareSettings, Pause } from '../sensors/assignment';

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
