import type { CareSettings } from './care-settings';
import type { SensorParams } from './sensor';
import { THRESHOLD_CODES, type ThresholdCode } from './thresholds';

/** Stands for no value. A null would delete the key, and IoT Core tells no sensor about that. */
export const NONE = 'none';

type Filled<T> = {
  [K in keyof T]-?: undefined extends T[K] ? NonNullable<T[K]> | typeof NONE : T[K];
};

/** What a sensor finds under `settings` in its shadow, and reports there once it has applied it. */
export type ShadowSettings = Filled<SensorParams> &
  Record<ThresholdCode, number | typeof NONE> & {
    EnableAlerts: boolean;
    NightMode: boolean;
    NightModeStart: string;
    NightModeEnd: string;
  };

export type ShadowCode = keyof ShadowSettings;

/** A sensor that watches nobody has no care settings, and keeps nothing of its last resident's. */
export function toShadowSettings(params: SensorParams, care?: CareSettings): ShadowSettings {
  const limits = Object.fromEntries(
    THRESHOLD_CODES.map((code) => [code, care?.thresholds[code] ?? NONE]),
  ) as Pick<ShadowSettings, ThresholdCode>;
  return {
    ...params,
    HrLimitHi: params.HrLimitHi ?? NONE,
    HrLimitLo: params.HrLimitLo ?? NONE,
    ForceWin: params.ForceWin ?? NONE,
    ForceFw: params.ForceFw ?? NONE,
    ...limits,
    EnableAlerts: care?.enableAlerts ?? false,
    NightMode: care?.nightMode.enabled ?? false,
    NightModeStart: care?.nightMode.start ?? NONE,
    NightModeEnd: care?.nightMode.end ?? NONE,
  };
}

/** The settings that the sensor has not reported as they are wanted. */
export function pendingCodes(
  wanted: ShadowSettings,
  reported: Partial<ShadowSettings>,
): ShadowCode[] {
  return (Object.keys(wanted) as ShadowCode[]).filter((code) => wanted[code] !== reported[code]);
}
