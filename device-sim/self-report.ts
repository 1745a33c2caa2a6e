import { MINUTE } from '#domain/platform/time/units';
import type { HealthMessage } from '#domain/sensors/health';
import type { LogEntry } from '#domain/sensors/sensor-log';
import { chance, wander } from './noise';
import type { Uplink } from './uplink';

export const FACTORY_VERSION = '1.2.9';

const HEALTH_EVERY = 15 * MINUTE;
const MAX_LINES_KEPT = 50;

/** What a sensor says about itself: its health, and log lines, which wait for a connection. */
export class SelfReport {
  private healthDueAt = 0;
  private lines: Pick<LogEntry, 'type' | 'text'>[] = [];

  constructor(
    private readonly uplink: Uplink,
    private readonly seed: number,
    public firmwareVersion = FACTORY_VERSION,
  ) {}

  log(type: LogEntry['type'], text: string): void {
    this.lines = [...this.lines, { type, text }].slice(-MAX_LINES_KEPT);
  }

  sendHealthNext(): void {
    this.healthDueAt = 0;
  }

  sendDue(t: number): void {
    for (const line of this.lines.splice(0)) {
      this.uplink.send('log', line).catch(() => this.log(line.type, line.text));
    }
    if (t < this.healthDueAt) return;
    this.healthDueAt = t + HEALTH_EVERY;
    this.uplink.send('health', this.healthAt(t)).catch(() => this.sendHealthNext());
  }

  private healthAt(t: number): HealthMessage {
    const { seed } = this;
    return {
      Hwvers: 'B2',
      Fwvers: this.firmwareVersion,
      WifiRss: Math.round(-50 - 25 * chance(seed, 0, 8) + 4 * wander(seed, 90, t / HEALTH_EVERY)),
      RouterMac1: '02:00:00:00:AA:01',
      RouterMac2: '02:00:00:00:AA:02',
    };
  }
}
