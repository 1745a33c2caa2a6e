import type { Reading } from '#domain/sensors/reading';
import type { ReadingBuffer } from './reading-buffer';
import type { Uplink } from './uplink';

/** Switches a sensor's connection on and off, and sends its readings without losing any. */
export class Radio {
  private isOn = true;
  private readonly unacknowledged = new Set<Reading[]>();
  private backlogSent: Reading[] = [];

  constructor(
    private readonly uplink: Uplink,
    private readonly buffer: ReadingBuffer,
  ) {}

  get isConnected(): boolean {
    return this.isOn && this.uplink.client.connected;
  }

  switchTo(isOn: boolean): void {
    if (isOn === this.isOn) return;
    this.isOn = isOn;
    if (isOn) return void this.uplink.client.reconnect();
    this.uplink.client.end(true);
    // Ending the connection forgets what it had yet to hear back about.
    for (const readings of this.unacknowledged) this.buffer.keep(readings);
    this.unacknowledged.clear();
  }

  /** The backlog is paced: one message a call at most, and none until the last is acknowledged. */
  sendDue(t: number): void {
    this.send(this.buffer.takeLive(t));
    if (this.unacknowledged.has(this.backlogSent)) return;
    this.backlogSent = this.buffer.takeBacklog();
    this.send(this.backlogSent);
  }

  private send(readings: Reading[]): void {
    if (readings.length === 0) return;
    this.unacknowledged.add(readings);
    this.uplink.sendReadings(readings).then(
      () => this.unacknowledged.delete(readings),
      () => this.unacknowledged.delete(readings) && this.buffer.keep(readings),
    );
  }
}
