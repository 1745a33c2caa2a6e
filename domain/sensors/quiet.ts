import type { AlarmDelays } from '../people/alarm-delays';
import { MINUTE, SECOND } from '../platform/time/units';
import { LTE_TIMING, type SensorParams } from './sensor';

/** How long a sensor in LTE mode may keep its readings. */
export function uploadWindow({ Lteinterval }: SensorParams): number {
  return (Lteinterval + LTE_TIMING.buffer) * MINUTE;
}

/** How long a sensor may send no reading before it counts as silent. */
export function allowedQuiet(params: SensorParams, delays: AlarmDelays): number {
  return params.Ltemode ? uploadWindow(params) : delays.silentSeconds * SECOND;
}
