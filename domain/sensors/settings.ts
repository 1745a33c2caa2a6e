import * as z from 'zod';
import { timeZone } from '../platform/api/common';
import { MESSAGES } from '../platform/messages';
import type { CareSettings } from './assignment';
import { sensorLabel } from './label';
import {
  BPF_CHOICES,
  GAIN_CHOICES,
  MAX_HR_LIMIT,
  type PremiumFeatures,
  type SensorParams,
} from './sensor';
import {
  APNEA_LIMIT_BOUNDS,
  BED_EXIT_MINUTES_BOUNDS,
  RAISED_BREATH_BOUNDS,
} from './setting-limits';
import { THRESHOLD_CODES } from './thresholds';
import { thresholds } from './thresholds-schema';

/** All that can be set for one assignment and its sensor. */
export interface AllSettings {
  settings: CareSettings;
  params: SensorParams;
  premium: PremiumFeatures;
}

function wholeNumber(name: string, lowest: number, highest: number): z.ZodNumber {
  const message = `${name} must be a whole number from ${lowest} to ${highest}`;
  return z.number(message).int(message).min(lowest, message).max(highest, message);
}

function hrLimit(name: 'HR_LIMIT_HI' | 'HR_LIMIT_LO'): z.ZodNumber {
  const message = MESSAGES.hrLimitRange(name);
  return z.number(message).min(0, message).max(MAX_HR_LIMIT, message);
}

const TIME_FORMAT = 'Enter a time of day from 00:00 to 23:59';
const timeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?$/, TIME_FORMAT);
const toTheSecond = timeOfDay.transform((time) => time.padEnd(8, ':00'));
const toTheMinute = timeOfDay.transform((time) => time.slice(0, 5));

const careChange = z.strictObject({
  friendlyName: sensorLabel,
  location: sensorLabel,
  timezone: timeZone,
  enableAlerts: z.boolean(),
  notificationTypes: z
    .array(z.enum(['Email', 'Push']))
    .max(2)
    .transform((types) => [...new Set(types)].sort()),
  enableReports: z.enum(['None', 'Daily', 'Weekly']),
  nightMode: z
    .strictObject({ enabled: z.boolean(), start: toTheSecond, end: toTheSecond })
    .partial(),
  thresholds: z.partialRecord(z.enum(THRESHOLD_CODES), z.number(MESSAGES.thresholdRange).nullish()),
  raisedBreathRate: wholeNumber('Raised Breath Rate', ...RAISED_BREATH_BOUNDS),
  apneaLimit: wholeNumber('Apnea Limit', ...APNEA_LIMIT_BOUNDS),
  bedExit: z
    .strictObject({
      enabled: z.boolean(),
      allowanceMinutes: wholeNumber('The time allowed out of bed', ...BED_EXIT_MINUTES_BOUNDS),
      from: toTheMinute,
      to: toTheMinute,
    })
    .partial(),
});

const paramsChange = z.strictObject({
  BpfSelect: z.string().pipe(z.enum(BPF_CHOICES)),
  GainSelect: z.string().pipe(z.enum(GAIN_CHOICES)),
  Ltemode: z.boolean(),
  Lteinterval: wholeNumber('LTE Interval', 1, 1440),
  HrLimitHi: hrLimit('HR_LIMIT_HI').nullable(),
  HrLimitLo: hrLimit('HR_LIMIT_LO').nullable(),
  ForceWin: wholeNumber('ForceWin', 0, 999).nullable(),
  Csv1sec: z.boolean(),
  DeveloperMode: z.boolean(),
  XMode: z.boolean(),
  ForceFw: z
    .string()
    .trim()
    .regex(/^[\w.+-]{0,32}$/, 'ForceFw must be a version of up to 32 characters, such as 1.2.9')
    .transform((version) => version || null)
    .nullable(),
});

/** Any part of the settings, at any depth. What is left out stays, and null clears a value. */
export const settingsChange = z
  .strictObject({
    settings: careChange.partial(),
    params: paramsChange.partial(),
    premium: z
      .strictObject({ bulkUploads: z.boolean(), configurationAccess: z.boolean() })
      .partial(),
  })
  .partial();

export type SettingsChange = z.input<typeof settingsChange>;

const paramRules = z.custom<SensorParams>().superRefine((params, context) => {
  if (params.DeveloperMode && params.XMode) {
    context.addIssue({ code: 'custom', path: ['XMode'], message: MESSAGES.developerAndXMode });
  }
  if ((params.HrLimitHi ?? Infinity) <= (params.HrLimitLo ?? -Infinity)) {
    context.addIssue({ code: 'custom', path: ['HrLimitHi'], message: MESSAGES.hrLimitOrder });
  }
});

/** The rules between fields, which can be checked only once a change has been applied. */
export const consistentSettings = z.object({
  settings: z.object({ thresholds }),
  params: paramRules,
});

export function withChange(
  before: AllSettings,
  change: z.output<typeof settingsChange>,
): AllSettings {
  // Switching one of two exclusive modes on switches the other off, unless the change names both.
  const implied = {
    ...(change.params?.DeveloperMode && { XMode: false }),
    ...(change.params?.XMode && { DeveloperMode: false }),
    ...(change.premium?.bulkUploads === false && { Ltemode: false }),
  };
  return merged(merged(before, { params: implied }), change);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function merged<T extends object>(before: T, change: object): T {
  const after = new Map<string, unknown>(Object.entries(before));
  for (const [name, value] of Object.entries(change)) {
    if (value === null) after.delete(name);
    else if (isRecord(value)) after.set(name, merged(after.get(name) ?? {}, value));
    else if (value !== undefined) after.set(name, value);
  }
  return Object.fromEntries(after) as T;
}

export interface Difference {
  /** Such as `settings.thresholds.AlertMaxhr`. */
  path: string;
  before: unknown;
  after: unknown;
}

export function differences(before: unknown, after: unknown, path: string[] = []): Difference[] {
  if (isRecord(before) && isRecord(after)) {
    return Object.keys({ ...before, ...after }).flatMap((name) =>
      differences(before[name], after[name], [...path, name]),
    );
  }
  const isSame = JSON.stringify(before) === JSON.stringify(after);
  return isSame ? [] : [{ path: path.join('.'), before: before ?? null, after: after ?? null }];
}
