import * as z from 'zod';
import { MESSAGES } from '../platform/messages';

const MAX_LABEL_LENGTH = 14;

/** A sensor's friendly name or location. */
export const sensorLabel = z.string().regex(/^[A-Za-z0-9\-+_$£]{1,14}$/, MESSAGES.invalidLabel);

/** The valid label nearest to what was typed: "Room 12" gives "Room-12". */
export function nearestLabel(text: string): string {
  return text
    .trim()
    .normalize('NFD')
    .replace(/\s+/g, '-')
    .replace(/[^A-Za-z0-9\-+_$£]/g, '')
    .slice(0, MAX_LABEL_LENGTH);
}
