import type { AssignedPeriod } from './sensor';
import { DEFAULT_THRESHOLDS, type ThresholdCode, type Thresholds } from './thresholds';

export interface BedExitSettings {
  enabled: boolean;
  allowanceMinutes: number;
  /** The watched hours, as HH:mm in the assignment's zone. They may span midnight. */
  from: string;
  to: string;
  /** The zone of those hours, once the resident has given the assignment another. */
  timezone?: string;
}

/** How one resident is watched. A sensor that moves to someone else starts from the defaults. */
export interface CareSettings {
  friendlyName: string;
  location: string;
  timezone: string;
  enableAlerts: boolean;
  /** How the resident is told. Staff are told regardless. */
  notificationTypes: ('Email' | 'Push')[];
  enableReports: 'None' | 'Daily' | 'Weekly';
  /** Times are HH:mm:ss in UTC. */
  nightMode: { enabled: boolean; start: string; end: string };
  thresholds: Thresholds;
  /** Breathing at this rate or more is raised, even inside its limit. */
  raisedBreathRate: number;
  apneaLimit: number;
  bedExit: BedExitSettings;
}

/** A stretch in which no alarm opens. One without an end lasts until someone ends it. */
export interface Pause {
  kind: 'bed' | 'away';
  from: number;
  until?: number;
  reason: string;
  byName: string;
  /** A long pause leaves high-priority alarms on, and the technical ones that say when they cannot be. */
  keepsUrgentOn?: boolean;
}

/** What a resident has chosen for their own notices. It changes nothing for staff. */
export interface OwnChoices {
  enableAlerts?: boolean;
  /** Only those that differ from staff's. Null is an emptied limit. */
  thresholds?: Partial<Record<ThresholdCode, number | null>>;
}

/** This sensor watches this resident, for this time. Readings and alarms belong to it. */
export interface Assignment extends AssignedPeriod {
  tenantId: string;
  companyId: string;
  residentId: string;
  mac: string;
  settings: CareSettings;
  /** When the limits last changed. Readings stored before then were judged by other limits. */
  limitsChangedAt?: number;
  /** When the night mode's UTC times were last worked out, if not when the assignment was made. */
  nightModeSetAt?: number;
  /** Recent pauses, oldest first, kept so that late readings from them raise nothing. */
  pauses: Pause[];
  /** For coverage: when alerts were off, and pauses too old for that list. Oldest first. */
  muted?: Pick<Pause, 'from' | 'until'>[];
  ownChoices?: OwnChoices;
  /** Staff have said that the sensor is not in place yet. Its first reading overrules that. */
  notInstalled?: { since: number; byName: string };
  /** When they last took that back. */
  installedAt?: number;
  createdAt: number;
  version: number;
}

export function defaultCareSettings(mac: string, timezone: string): CareSettings {
  return {
    friendlyName: `Bed-${mac.slice(-5).replace(':', '')}`,
    location: 'Bedroom',
    timezone,
    enableAlerts: true,
    notificationTypes: ['Email', 'Push'],
    enableReports: 'None',
    nightMode: { enabled: false, start: '03:00:00', end: '12:00:00' },
    thresholds: DEFAULT_THRESHOLDS,
    raisedBreathRate: 25,
    apneaLimit: 1,
    bedExit: { enabled: true, allowanceMinutes: 30, from: '22:00', to: '06:00' },
  };
}

export function isActive(assignment: AssignedPeriod, now: number): boolean {
  return (assignment.until ?? Infinity) > now;
}

/** A bed can be paused while its resident is away, so there may be two. Oldest first. */
export function pausesAt<P extends Pick<Pause, 'from' | 'until'>>(pauses: P[], time: number): P[] {
  return pauses.filter((pause) => time >= pause.from && time < (pause.until ?? Infinity));
}

export function pauseAt(pauses: Pause[], time: number): Pause | undefined {
  return pausesAt(pauses, time).at(-1);
}
