import * as z from 'zod';
import type { Owner } from '../people/access/scope';

export const LOG_TYPE_LABELS = { w: 'Warning', e: 'Error', l: 'Log' } as const;

/** A line that a sensor sends on its `/log` topic. */
export const logMessage = z.object({
  type: z.enum(['w', 'e', 'l']),
  text: z.string().min(1).max(1000),
});

/** A row of the error log: a sensor's own line, or something it sent that was set aside. */
export interface LogEntry extends Omit<Owner, 'type'>, z.infer<typeof logMessage> {
  entryId: string;
  mac: string;
  at: number;
  /** The start of the payload that was set aside. */
  payload?: string;
}
