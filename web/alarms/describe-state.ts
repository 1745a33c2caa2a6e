import type { AlarmView } from '#domain/alarms/routes/alarms';

/** Where an alarm stands, in words. */
export function describeState({ state, acknowledgedBy, resolvedBy }: AlarmView): string {
  switch (state) {
    case 'open':
      return 'Open, not acknowledged';
    case 'acknowledged':
      return `Open, acknowledged by ${acknowledgedBy}`;
    case 'cleared':
      return acknowledgedBy
        ? `Cleared, acknowledged by ${acknowledgedBy}`
        : 'Cleared, not acknowledged';
    case 'resolved':
      return `Resolved by ${resolvedBy}`;
  }
}
