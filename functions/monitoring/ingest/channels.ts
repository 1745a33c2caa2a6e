import { ackMessage } from '#domain/sensors/ack';
import { healthMessage } from '#domain/sensors/health';
import { logMessage } from '#domain/sensors/sensor-log';
import { recordAcks } from '../../sensors/command-store';
import { putLogEntries } from '../../sensors/log-store';
import { putHealth } from '../../sensors/sensor-store';
import { firmwareChannel } from '../rollouts/firmware-channel';
import { channel, type Channel } from './channel';
import { dataChannel } from './data-channel';
import { toLogRow } from './log-rows';
import { storeVitals } from './store-vitals';

/** By the last level of the topic. The sensors' policy lets them publish to no other. */
export const CHANNELS: Record<string, Channel> = {
  vitals: storeVitals,
  health: channel(healthMessage, (valid) =>
    putHealth(valid.map(({ body, mac, arrivedAt }) => ({ ...body, mac, reportedAt: arrivedAt }))),
  ),
  log: channel(logMessage, (valid) =>
    putLogEntries(valid.map((message) => ({ ...toLogRow(message), ...message.body }))),
  ),
  ack: channel(ackMessage, recordAcks),
  firmware: firmwareChannel,
  data: dataChannel,
};
