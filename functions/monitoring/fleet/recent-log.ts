import { systemScope } from '#domain/people/access/scope';
import { DAY } from '#domain/platform/time/units';
import type { LogEntry } from '#domain/sensors/sensor-log';
import { systemSensorLog, LOG_TIMELINE } from '../../sensors/log-store';

export const MAX_LINES_COUNTED = 20_000;

const MARKED = ['tenantId', 'entryId', 'mac', 'type', 'at'] as const;

export type LogMark = Pick<LogEntry, (typeof MARKED)[number]>;

/** Who logged what kind of line in the last day, newest first. */
export function recentLog(
  whose: { tenantId: string } | { mac: string },
  now: number,
): Promise<LogMark[]> {
  const range = { from: now - DAY };
  const query = { attributes: [...MARKED], limit: MAX_LINES_COUNTED };
  if ('tenantId' in whose)
    return LOG_TIMELINE.newest(systemScope(whose.tenantId), {}, { ...query, range });
  return systemSensorLog(whose.mac, range, query.limit, query.attributes);
}
