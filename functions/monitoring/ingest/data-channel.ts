import { indexBy } from '#domain/platform/collections';
import { iso } from '#domain/platform/time/units';
import { dataMessage, readSentRecord } from '#domain/sensors/models/data-message';
import type { DeviceModel } from '#domain/sensors/models/device-model';
import { DataProblem } from '#domain/sensors/models/record';
import type { LogEntry } from '#domain/sensors/sensor-log';
import { putLogEntries } from '../../sensors/log-store';
import { systemModels } from '../../sensors/models/model-store';
import { putSent, type Series, type StoredRecord } from '../../sensors/models/record-store';
import { channel, type Channel } from './channel';
import { assignmentAt } from './known-sensors';
import { setAside } from './log-rows';
import type { KnownMessage } from './messages';

const MAX_REASON_LENGTH = 500;

interface Sent {
  series: Series;
  record: StoredRecord;
}

/** Stores the records that sensors send for a manufacturer's own models. */
export const dataChannel: Channel = channel(dataMessage, async (messages) => {
  const addressed = messages.map((message) => {
    const { tenantId, deviceId } = message.known.sensor;
    return { message, tenantId, deviceId: message.body.deviceDataModelId ?? deviceId };
  });
  const models = indexBy(
    await systemModels(addressed),
    ({ tenantId, deviceId }) => `${tenantId} ${deviceId}`,
  );

  const sent: Sent[] = [];
  const log: LogEntry[] = [];
  for (const { message, tenantId, deviceId } of addressed) {
    const model = models.get(`${tenantId} ${deviceId}`);
    const reasons = new Set<string>();
    for (const entry of message.body.records) {
      try {
        sent.push(place(entry, model, message));
      } catch (error) {
        // Nothing here touches storage, and a payload that failed its batch would stop all readings.
        reasons.add(error instanceof DataProblem ? error.message : 'A record cannot be read.');
      }
    }
    const reason = [...reasons].join(' ').slice(0, MAX_REASON_LENGTH).toWellFormed();
    if (reason) log.push(setAside(message, reason));
  }
  await putLogEntries(log);
  await putSent(sent);
});

/** The key comes from the time and the set, so a record that is sent again is stored once. */
function place(entry: unknown, model: DeviceModel | undefined, message: KnownMessage): Sent {
  if (!model || model.builtIn || model.status !== 'Active') {
    throw new DataProblem("Data needs an active model of the manufacturer's own.", 'records');
  }
  const record = readSentRecord(model, entry, message.arrivedAt);
  const assignment = assignmentAt(message.known, record.at);
  if (!assignment) throw new DataProblem('The sensor was not assigned at that time.', 'records');
  const { residentId, assignmentId } = assignment;
  return {
    series: { deviceId: model.deviceId, ownerId: residentId, assignmentId },
    record: { ...record, key: `${iso(record.at)}.${record.setId}`, version: 1 },
  };
}
