import { formatTime } from '../../platform/time/format';

export function tableFileName(prefix: string, now: number, zone: string): string {
  return `${prefix}-${formatTime(now, zone, 'YYYYMMDD-HHmmss')}.csv`;
}
