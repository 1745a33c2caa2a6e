import pMap from 'p-map';
import { groupBy, unique } from '#domain/platform/collections';
import { firmwareMessage, type FirmwareMessage } from '#domain/sensors/firmware/protocol';
import { afterReport, parentRolloutId } from '#domain/sensors/firmware/sensor-update';
import { commit, retryOnConflict } from '../../platform/dynamo/commit';
import { findUpdate, saveUpdate } from '../../sensors/firmware/rollout-store';
import { channel, type Channel } from '../ingest/channel';
import type { KnownMessage } from '../ingest/messages';
import { wakeRollouts } from './wake-rollouts';

type Report = KnownMessage & { body: FirmwareMessage };

/** Only records what sensors say. Acting on it is left to a function that readings do not wait for. */
export const firmwareChannel: Channel = channel(firmwareMessage, async (reports) => {
  const byUpdate = groupBy(reports, ({ mac, body }) => `${mac} ${parentRolloutId(body.offerId)}`);
  const recorded = await pMap(byUpdate.values(), record, { concurrency: 8, stopOnError: false });
  const news = recorded.flat().filter(({ body }) => body.status !== 'downloading');
  await Promise.all(unique(news.map(({ known }) => known.sensor.tenantId)).map(wakeRollouts));
});

/** Takes one sensor's reports about one rollout, and returns them if they changed anything. */
function record(reports: Report[]): Promise<Report[]> {
  return retryOnConflict(async () => {
    const [first] = reports;
    const before = first && (await findUpdate(parentRolloutId(first.body.offerId), first.mac));
    if (!before) return [];
    const after = reports.reduce(
      (update, { body, arrivedAt }) => afterReport(update, body, arrivedAt),
      before,
    );
    if (after === before) return [];
    await commit([saveUpdate(after)]);
    return reports;
  });
}
