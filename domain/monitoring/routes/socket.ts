import * as z from 'zod';
import type { AlarmView } from '../../alarms/routes/alarms';
import { id } from '../../platform/api/common';
import { MAX_WATCHED_RESIDENTS } from '../../sensors/setting-limits';
import type { LiveUpdate } from './vitals';

/** What a browser sends. A new socket watches every resident that its user may see. */
export const socketRequest = z.discriminatedUnion('action', [
  z.object({ action: z.literal('ping') }),
  z.object({
    action: z.literal('watch'),
    residentIds: z.union([z.literal('all'), z.array(id).max(MAX_WATCHED_RESIDENTS)]),
  }),
]);

export type SocketRequest = z.infer<typeof socketRequest>;

/** What the server sends. Alarms come for everyone in scope, readings only for those watched. */
export type SocketEvent =
  | { type: 'pong'; now: number }
  | { type: 'watching' }
  | { type: 'refused'; message: string }
  /** Something else about a bed has changed, such as a pause: fetch it again. */
  | { type: 'beds' }
  | { type: 'readings'; items: LiveUpdate[] }
  | { type: 'alarms'; items: AlarmView[] };
