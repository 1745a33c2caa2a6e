import { setTimeout as sleep } from 'node:timers/promises';
import { CANARY_TOPIC } from '#domain/operations/operations';
import { SECOND } from '#domain/platform/time/units';
import { getHeadStates } from '../../readings/head-store';
import { publishTo } from '../../sensors/shadows/iot-data';
import { CANARY_ID, ensureCanaryBed } from './canary-bed';

const GIVE_UP_AFTER = 20 * SECOND;

/** Publishes a reading to IoT Core. Returns how long ingest took to store it, or nothing if it did not. */
export async function sendReading(): Promise<number | undefined> {
  await ensureCanaryBed();
  const newestAt = async (): Promise<number> =>
    (await getHeadStates([CANARY_ID])).get(CANARY_ID)?.newestAt ?? 0;
  const before = await newestAt();

  const startedAt = performance.now();
  // Its bed is empty, or it would be taken for a resident who has come back.
  await publishTo(CANARY_TOPIC, {
    readings: [{ t: Math.max(Date.now(), before + SECOND), Occupied: 0 }],
  });
  do {
    if ((await newestAt()) !== before) return Math.round(performance.now() - startedAt);
    await sleep(250);
  } while (performance.now() - startedAt < GIVE_UP_AFTER);
  return undefined;
}
