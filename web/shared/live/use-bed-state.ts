import type { LiveSensor } from '#domain/monitoring/routes/vitals';
import { useStore } from '../state/store';
import { describeBed, type BedState } from './bed-state';
import { useNow } from './clock';
import { isConnectionLost } from './connection';
import { useLatest } from './updates';

/** A bed's state, kept current by the socket and aged each second. */
export function useBedState(sensor: LiveSensor): BedState {
  return describeBed(useLatest(sensor), useNow(), useStore(isConnectionLost));
}
