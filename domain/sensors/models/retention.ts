import { DAY } from '../../platform/time/units';
import { READING_RETENTION } from '../reading';
import type { DeviceModel } from './device-model';

export const DEFAULT_AGE = 0;
export const NEVER_EXPIRES = -1;
export const DEFAULT_AGE_DAYS = READING_RETENTION / DAY;
export const MAX_AGE_DAYS = 36_500;

export const READINGS_MODEL_ID = 'pvital';
export const ERROR_LOG_MODEL_ID = 'devhealth';

/**
 * The built-in models whose data age can be set, and what each governs. The others are views of the
 * readings, hold present settings, or are the record of alarms, which is kept as evidence.
 */
export const AGEING_BUILT_INS: Record<string, string | undefined> = {
  [READINGS_MODEL_ID]: 'readings',
  [ERROR_LOG_MODEL_ID]: 'error log rows',
};

export type Retention = Pick<DeviceModel, 'builtIn' | 'maxDataAgeDays' | 'expiredBefore'>;

/** By default the built-in stores look after their own data, and keep rollups for ever. */
export function daysKept({ builtIn, maxDataAgeDays }: Retention): number {
  if (maxDataAgeDays === DEFAULT_AGE) return builtIn ? Infinity : DEFAULT_AGE_DAYS;
  return maxDataAgeDays === NEVER_EXPIRES ? Infinity : maxDataAgeDays;
}

/** The time of the oldest data that has not expired. It never moves back. */
export function keptFrom(retention: Retention, now: number): number {
  return Math.max(retention.expiredBefore ?? 0, now - daysKept(retention) * DAY);
}

export function withRetention(
  model: DeviceModel,
  maxDataAgeDays: number,
  now: number,
): DeviceModel {
  if (maxDataAgeDays === model.maxDataAgeDays) return model;
  return { ...model, maxDataAgeDays, expiredBefore: keptFrom(model, now) };
}
