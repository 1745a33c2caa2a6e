import type { AlarmType } from '../../alarms/types';

interface Reason {
  /** For a tile. */
  label: string;
  /** What to know or do about it, in a sentence. */
  advice?: string;
  /** The alarm that tells of it. A reason without one is somebody's choice. */
  alarm?: AlarmType;
}

/** Every reason why a bed may not be protected. */
export const REASONS = {
  ended: { label: 'No longer assigned' },
  'not-started': { label: 'Not started yet' },
  'not-installed': { label: 'Not installed yet' },
  away: { label: 'Away' },
  paused: { label: 'Paused' },
  'alerts-off': { label: 'Alerts off' },
  'never-reported': {
    label: 'Not yet connected',
    advice:
      'It has sent no reading since it was assigned. Connect it, or mark the bed as not installed yet.',
    alarm: 'Silent',
  },
  silent: { label: 'Silent', alarm: 'Silent' },
  repeats: {
    label: 'Sending only repeats',
    advice:
      'Messages arrive, but hold only repeats. The sensor is stuck, or its clock has stopped.',
    alarm: 'Silent',
  },
  unreadable: {
    label: 'Sending nothing readable',
    advice: 'Messages arrive, but hold nothing readable. The error log has them.',
    alarm: 'Silent',
  },
  mistimed: {
    label: 'Sending impossible times',
    advice:
      'Messages arrive, but every reading is set aside for its time. Check the clock of the sensor.',
    alarm: 'Silent',
  },
  behind: {
    label: 'Sending only old readings',
    advice: 'Readings arrive, but none of them is live.',
    alarm: 'Silent',
  },
  unsteady: {
    label: 'Link unsteady',
    advice: 'The link is unsteady: readings keep stopping for too long to be judged.',
    alarm: 'Silent',
  },
  'clock-stopped': {
    label: 'Sensor clock stopped',
    advice: "The sensor's clock has stopped, so its readings cannot be judged. Restart it.",
    alarm: 'ClockFault',
  },
  'clock-slow': {
    label: 'Sensor clock slow',
    advice: "The sensor's clock is slow, so its readings count as old. Restart it.",
    alarm: 'ClockFault',
  },
  'not-judged': {
    label: 'Readings not judged',
    advice:
      "Nightward cannot judge this bed's readings, and is keeping them. Check the resident in person, and tell whoever runs Nightward.",
    alarm: 'NotJudged',
  },
  frozen: {
    label: 'Readings frozen',
    advice:
      'Heart, breath and motion have not changed at all. Check the resident, and restart the sensor.',
    alarm: 'Frozen',
  },
  'poor-signal': {
    label: 'Poor signal',
    advice: 'The sensor sees movement, but finds no vitals. Check where it points.',
    alarm: 'PoorSignal',
  },
} satisfies Record<string, Reason>;

export type ReasonName = keyof typeof REASONS;

export const REASON_NAMES = Object.keys(REASONS) as ReasonName[];

export function reasonNamed(name: ReasonName): Reason {
  return REASONS[name];
}

/** Whether staff chose it. Nobody chose any other, so somebody is told. */
export function isChosen(name: ReasonName): boolean {
  return reasonNamed(name).alarm === undefined;
}
