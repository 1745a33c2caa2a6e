import { MINUTE, iso } from '#domain/platform/time/units';
import { LTE_TIMING } from '#domain/sensors/sensor';
import type { ShadowSettings } from '#domain/sensors/shadow';
import { DEFAULT_THRESHOLDS, THRESHOLD_CODES, type Thresholds } from '#domain/sensors/thresholds';
import type { ShadowClient } from './shadow-client';

/** The settings that a sensor is working by: those from its shadow, and until then the factory's. */
export class AppliedSettings {
  /** The limits whose breach is sent at once. There are none while alerts are off. */
  limits?: Thresholds = DEFAULT_THRESHOLDS;
  private values: Partial<ShadowSettings> = {};

  constructor(shadow: ShadowClient) {
    shadow.follow<ShadowSettings>('settings', (desired) => {
      this.values = { ...this.values, ...desired };
      const set = THRESHOLD_CODES.filter((code) => typeof this.values[code] === 'number');
      const limits = Object.fromEntries(set.map((code) => [code, this.values[code]]));
      this.limits = this.values.EnableAlerts ? limits : undefined;
      shadow.report('settings', this.values);
    });
  }

  /** The time between uploads, in LTE mode. */
  get uploadEvery(): number | undefined {
    const { Ltemode, Lteinterval = LTE_TIMING.lteInterval } = this.values;
    return Ltemode ? Lteinterval * MINUTE : undefined;
  }

  isNightAt(t: number): boolean {
    const { NightMode, NightModeStart: start = '', NightModeEnd: end = '' } = this.values;
    if (!NightMode) return false;
    const time = iso(t).slice(11, 19);
    return start <= end ? time >= start && time < end : time >= start || time < end;
  }
}
