import { STAFF, type Role } from '../people/access/roles';
import type { CareSettings } from './care-settings';
import type { PremiumFeatures } from './sensor';

interface Traits {
  isStaffOnly?: true;
  decidesAlarms?: true;
}

const TRAITS: Record<keyof CareSettings, Traits> = {
  friendlyName: {},
  location: {},
  timezone: {},
  enableAlerts: { decidesAlarms: true },
  notificationTypes: {},
  enableReports: {},
  nightMode: {},
  thresholds: { decidesAlarms: true },
  raisedBreathRate: { isStaffOnly: true, decidesAlarms: true },
  apneaLimit: { isStaffOnly: true, decidesAlarms: true },
  bedExit: { isStaffOnly: true, decidesAlarms: true },
};

function traitsAt(path: string): Traits | undefined {
  const [part, name] = path.split('.');
  if (part === 'params') return { isStaffOnly: true };
  return part === 'settings' ? TRAITS[name as keyof CareSettings] : undefined;
}

/** Why someone in this role may not change the setting at this path, if they may not. */
export function whyRefused(role: Role, path: string, premium: PremiumFeatures): string | undefined {
  if (role === 'TenantAdmin') return undefined;
  if (role === 'Guest') return 'Guests can look, but not change anything.';
  if (path.startsWith('premium')) return 'Only the manufacturer can change premium features.';
  if (traitsAt(path)?.isStaffOnly && !STAFF.includes(role))
    return 'Only staff can change this setting.';
  if (path.startsWith('params') && !premium.configurationAccess) {
    return 'Technical settings need configuration access, which the manufacturer has switched off for this sensor.';
  }
  return undefined;
}

export const LTE_NOT_ALLOWED =
  'LTE Mode needs bulk uploads, which the manufacturer has switched off for this sensor.';

/** Whether the setting at this path decides which alarms open. */
export function decidesAlarms(path: string): boolean {
  return traitsAt(path)?.decidesAlarms === true;
}
