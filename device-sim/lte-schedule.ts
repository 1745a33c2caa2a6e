import { SECOND } from '#domain/platform/time/units';

/** Long enough to connect, and to hear of new settings. */
const STAYS_AWAKE = 30 * SECOND;

/** When a sensor in LTE mode has its modem on. */
export class LteSchedule {
  private wokeAt?: number;
  private isAwake = true;

  /**
   * `every` is absent outside LTE mode. A breach wakes the modem early, and it stays on until
   * everything has been sent.
   */
  isOnAt(
    t: number,
    every: number | undefined,
    { hasBreach, hasBacklog }: { hasBreach: boolean; hasBacklog: boolean },
  ): boolean {
    if (this.wokeAt === undefined || every === undefined || hasBreach || t >= this.wokeAt + every) {
      this.wokeAt = t;
    }
    this.isAwake = t < this.wokeAt + STAYS_AWAKE || (this.isAwake && hasBacklog);
    return this.isAwake;
  }
}
