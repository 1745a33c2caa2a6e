import type { AlarmView } from '#domain/alarms/routes/alarms';
import { formatWait } from '#domain/platform/time/format';

const after = ({ openedAt }: AlarmView, time: string): string =>
  `after ${formatWait(Date.parse(time) - Date.parse(openedAt))}`;

/** Who answered an alarm, and how soon. Nobody could be told of a late one when it opened. */
export function responseTo(alarm: AlarmView): string {
  const { acknowledgedAt, acknowledgedBy, resolvedAt, resolvedBy, late } = alarm;
  const answeredAt = acknowledgedAt ?? resolvedAt;
  const response = answeredAt
    ? `Acknowledged by ${acknowledgedBy ?? resolvedBy} ${after(alarm, answeredAt)}`
    : 'Not acknowledged';
  return late ? `${response} (its readings came late)` : response;
}

export function describeEnding(alarm: AlarmView): string {
  const { resolvedAt, resolvedBy, clearedAt } = alarm;
  if (resolvedAt) return `Resolved by ${resolvedBy} ${after(alarm, resolvedAt)}`;
  return clearedAt ? `Cleared ${after(alarm, clearedAt)}` : 'Still open';
}
