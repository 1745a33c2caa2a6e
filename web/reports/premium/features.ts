import type { SensorRow } from '#domain/reports/routes/data';

export interface Feature {
  /** Its property, and the model that has it. */
  code: string;
  model: 'identity' | 'params';
  label: string;
  on: string;
  off: string;
  /** What a sensor loses when it is switched off. */
  loss: string;
}

const SWITCH = { model: 'identity', on: 'Yes', off: 'No' } as const;

export const ACCESS_FEATURES: Feature[] = [
  {
    ...SWITCH,
    code: 'GalenBulkUploads',
    label: 'Bulk Uploads',
    loss: 'bulk uploads, which switches LTE Mode off',
  },
  {
    ...SWITCH,
    code: 'GalenConfAccess',
    label: 'Configuration Access',
    loss: "configuration access, without which a company's staff cannot change technical settings",
  },
];

export const CARE_FEATURES: Feature[] = [
  { ...SWITCH, code: 'EnableReports', off: 'None', label: 'Reports', loss: 'reports' },
  {
    ...SWITCH,
    code: 'EnableAlerts',
    label: 'Alerts',
    loss: 'alerts: no limit, apnea or out-of-bed alarm will open, and nobody will be told',
  },
  {
    ...SWITCH,
    code: 'EnableNotifications',
    on: 'Push',
    off: '',
    label: 'Notifications',
    loss: 'push alerts to residents',
  },
  { ...SWITCH, code: 'NightMode', model: 'params', label: 'Night Mode', loss: 'night mode' },
];

export function isOnIn({ values }: SensorRow, { code, off }: Feature): boolean {
  return (values[code] ?? off) !== off;
}
