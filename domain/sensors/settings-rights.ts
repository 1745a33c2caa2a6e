import { STAFF, type Role } from '../people/access/roles';
import type { PremiumFeatures } from './sensor';

const STAFF_ONLY = /^(params|settings\.(raisedBreathRate|apneaLimit|bedExit))\b/;

/** Why someone in this role may not change the setting at this path, if they may not. */
export function whyRefused(role: Role, path: string, premium: PremiumFeatures): string | undefined {
  if (role === 'TenantAdmin') return undefined;
  if (role === 'Guest') return 'Guests can look, but not change anything.';
  if (path.startsWith('premium')) return 'Only the manufacturer can change premium features.';
  if (STAFF_ONLY.test(path) && !STAFF.includes(role)) return 'Only staff can change this setting.';
  if (path.startsWith('params') && !premium.configurationAccess) {
    return 'Technical settings need configuration access, which the manufacturer has switched off for this sensor.';
  }
  return undefined;
}

export const LTE_NOT_ALLOWED =
  'LTE Mode needs bulk uploads, which the manufacturer has switched off for this sensor.';

/** Whether the setting at this path decides which alarms open. */
export function decidesAlarms(path: string): boolean {
  return /^settings\.(thresholds|enableAlerts|raisedBreathRate|apneaLimit|bedExit)\b/.test(path);
}
