import { HOUR } from '#domain/platform/time/units';
import { pendingCodes, type ShadowSettings } from '#domain/sensors/shadow';
import { tryCommit } from '../../platform/dynamo/commit';
import { logFailure } from '../../platform/log';
import { checkAgainAt, settingsApplied, type SentSettings } from '../sent-settings-store';
import { getReported } from './iot-data';

/** Null while IoT Core is unwell. Limits must stay open to change then, since we judge by them. */
export async function pendingAt(mac: string, wanted: ShadowSettings): Promise<string[] | null> {
  try {
    const { settings = {} } = await getReported<{ settings: Partial<ShadowSettings> }>(mac);
    return pendingCodes(wanted, settings);
  } catch (error) {
    logFailure('A shadow was not read', error, { mac });
    return null;
  }
}

/** Looks whether a sensor has applied its settings. If not, the wait doubles, up to an hour. */
export async function confirmSettings(sent: SentSettings): Promise<void> {
  const pending = await pendingAt(sent.mac, sent.settings);
  const now = Date.now();
  await tryCommit([
    pending?.length === 0
      ? settingsApplied(sent)
      : checkAgainAt(sent, now + Math.min(now - sent.sentAt, HOUR)),
  ]);
}
