import type { Scope } from '#domain/people/access/scope';
import type { FirmwareLink, ShadowFirmware } from '#domain/sensors/firmware/protocol';
import type { SensorUpdate } from '#domain/sensors/firmware/sensor-update';
import { toSensorId } from '#domain/sensors/mac';
import { NONE } from '#domain/sensors/shadow';
import { firmwareTopic } from '#domain/sensors/topics';
import { downloadLink } from '../../sensors/firmware/files';
import { getFirmware } from '../../sensors/firmware/firmware-store';
import { publishTo, updateDesired } from '../../sensors/shadows/iot-data';

export function writeOffer({ mac, offer }: SensorUpdate): Promise<void> {
  const firmware: ShadowFirmware = { offerId: offer?.offerId ?? NONE };
  return updateDesired(mac, { firmware });
}

/** The link is signed now, however long ago the offer was made. */
export async function sendLink(scope: Scope, { mac, offer }: SensorUpdate): Promise<void> {
  if (!offer) return;
  const firmware = await getFirmware(scope, offer.firmwareId);
  const link: FirmwareLink = {
    offerId: offer.offerId,
    version: offer.displayVersion,
    url: await downloadLink(firmware),
    size: firmware.fileSize,
    sha256: firmware.fileHash,
  };
  await publishTo(firmwareTopic(toSensorId(mac)), link);
}
