import { setTimeout as sleep } from 'node:timers/promises';
import { CANARY_TOPIC } from '#domain/operations';
import { SECOND } from '#domain/time/units';
import { getHeadStates } from '../readings/head-store';
import { publishTo } from '../shadows/iot-data';
import { CANARY_ID, ensureCanaryBed } from './canary-bed';

const GIVE_UP_AFTER = 20 * SECOND;

/** Publishes a reading to IoT Core. Answers how long ingest took to store it, or nothing if it did not. */
export async function sendReading(): Promise<number | undefined> {
  await ensureCanaryBed();
  const arrivedAt = async (): Promise<number | undefined> =>
    (await getHeadStates([CANARY_ID])).get(CANARY_ID)?.arrivedAt;
  const before = await arrivedAt();

  const startedAt = performance.now();
  await publishTo(CANARY_TOPIC, { readings: [{ t: Date.now(), Hr: 60, Rr: 14, Occupied: 1 }] });
  do {
    if ((await arrivedAt()) !== before) return Math.round(performance.now() - startedAt);
    await sleep(250);
  } while (performance.now() - startedAt < GIVE_UP_AFTER);
  return undefined;
}
