import { MINUTE, SECOND, floorTo } from '#domain/platform/time/units';
import { SimulatedSensor, type SensorOptions } from './sensor';

/** Simulated sensors, driven by one clock. */
export class Fleet {
  readonly sensors: SimulatedSensor[] = [];
  private lastTick: number;
  private readonly timer = setInterval(() => this.catchUp(), 100);

  constructor(private readonly now: () => number = Date.now) {
    this.lastTick = floorTo(now(), SECOND);
  }

  get connected(): number {
    return this.sensors.filter((sensor) => sensor.uplink.client.connected).length;
  }

  add(options: SensorOptions): SimulatedSensor {
    const sensor = new SimulatedSensor(options);
    this.sensors.push(sensor);
    return sensor;
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all(this.sensors.map((sensor) => sensor.stop()));
  }

  private catchUp(): void {
    const now = floorTo(this.now(), SECOND);
    // Seconds lost to a busy machine are made up. Those lost to a sleeping one stay a gap.
    if (now - this.lastTick > MINUTE) this.lastTick = now - SECOND;
    while (this.lastTick < now) {
      this.lastTick += SECOND;
      for (const sensor of this.sensors) sensor.tick(this.lastTick);
    }
  }
}
