import { tenantScope } from '#domain/people/access/scope';
import { DAY } from '#domain/platform/time/units';
import type { LogEntry } from '#domain/sensors/sensor-log';
import { timesBetween } from '../../platform/dynamo/item';
import { logs } from '../../platform/dynamo/tables';
import { LOG_TIMELINE } from '../../sensors/log-store';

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
    return LOG_TIMELINE.newest(tenantScope(whose.tenantId), {}, { ...query, range });
  const between = timesBetween('', range);
  return logs.query<LogMark>({ ...query, pk: `logs#${whose.mac}`, between, newestFirst: true });
}
