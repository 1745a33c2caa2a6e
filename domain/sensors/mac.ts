import * as z from 'zod';
import { MESSAGES } from '../platform/messages';

export const macAddress = z
  .string(MESSAGES.invalidMac)
  .trim()
  .toUpperCase()
  .regex(/^[0-9A-Z]{2}(:[0-9A-Z]{2}){5}$/, MESSAGES.invalidMac);

/** The MQTT client id and IoT thing name: the MAC without its colons. */
export function toSensorId(mac: string): string {
  return mac.replaceAll(':', '');
}

export function toMac(sensorId: string): string {
  return sensorId.replace(/(..)(?!$)/g, '$1:');
}

/** A MAC as people write it (with colons, dashes, dots or spaces, or bare), if it is one. */
export function readMac(text: string): string | undefined {
  const bare = text.replace(/[\s:.\p{Pd}]/gu, '').toUpperCase();
  // Any twelve-letter word would pass for bare pairs, so letters past F need their separators.
  const isMac = /^[0-9A-F]{12}$/.test(bare) || /^[0-9A-Z]{2}([:-][0-9A-Z]{2}){5}$/i.test(text);
  return isMac ? toMac(bare) : undefined;
}
