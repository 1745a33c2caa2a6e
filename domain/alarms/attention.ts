import { PRIORITIES, type Priority } from './types';

export const ALARM_STATES = ['open', 'acknowledged', 'cleared', 'resolved'] as const;
export type AlarmState = (typeof ALARM_STATES)[number];

/** Why an alarm is on the ward board: it is not over, or it was serious and nobody saw it. */
export type Attention = 'open' | 'unseen';

/** As much of an alarm as decides how urgent it is, stored or as the API shows it. */
interface UrgencyFields {
  state: AlarmState;
  priority: Priority;
  acknowledgedAt?: number | string | null;
}

export function neededAttention({
  state,
  priority,
  acknowledgedAt,
}: UrgencyFields): Attention | undefined {
  if (state === 'open' || state === 'acknowledged') return 'open';
  return state === 'cleared' && priority === 'high' && !acknowledgedAt ? 'unseen' : undefined;
}

/** Higher is more urgent. Whatever nobody has answered comes before whatever somebody has. */
export function rankUrgency({ state, priority }: UrgencyFields): number {
  const rank = PRIORITIES.indexOf(priority) + 1;
  if (state === 'acknowledged') return rank;
  // One that cleared unseen yields to any that is still going on, unless that is low.
  return PRIORITIES.length + (state === 'open' ? rank : 1.5);
}

export function mostUrgentFirst<T extends UrgencyFields>(alarms: T[]): T[] {
  return alarms.toSorted((a, b) => rankUrgency(b) - rankUrgency(a));
}
