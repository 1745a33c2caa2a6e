import { useSyncExternalStore } from 'react';
import type { LiveSensor, LiveUpdate } from '#domain/monitoring/routes/vitals';
import { Store } from '../state/store';
import { forgetMinutes, noteMinute } from './recent-minutes';

/**
 * A large ward hears of many beds each second, and they must share frames. So after drawing, a screen
 * rests for a millisecond for each bed on it, up to this. A lone update never waits.
 */
const LONGEST_REST = 200;

/** The last update of each assignment. Each card follows only its own, so one message redraws one. */
const latest = new Map<string, LiveUpdate>();
const changes = new Store(0);

let isResting = false;
let isDrawOwed = false;

export function receiveUpdates(updates: LiveUpdate[]): void {
  for (const update of updates) {
    latest.set(update.patientDeviceId, update);
    noteMinute(update);
  }
  draw();
}

function draw(): void {
  isDrawOwed = isResting;
  if (isResting) return;
  isResting = true;
  changes.set(changes.get() + 1);
  setTimeout(
    () => {
      isResting = false;
      if (isDrawOwed) draw();
    },
    Math.min(changes.followers, LONGEST_REST),
  );
}

export function clearUpdates(): void {
  latest.clear();
  forgetMinutes();
}

/** When its last message came, whether or not that was of any use. */
function heardAt({ sensed: { signal } }: LiveUpdate): number {
  return Math.max(signal.arrivedAt, signal.unused?.at ?? 0);
}

/** A fetched sensor, with whatever the socket has said about it since. */
export function withLatest<T extends LiveSensor>(
  sensor: T,
  update = latest.get(sensor.patientDeviceId),
): T {
  const isNewer = update && sensor.active && heardAt(update) >= heardAt(sensor);
  return isNewer ? { ...sensor, ...update } : sensor;
}

export function useLatest<T extends LiveSensor>(sensor: T): T {
  return withLatest(
    sensor,
    useSyncExternalStore(changes.subscribe, () => latest.get(sensor.patientDeviceId)),
  );
}
