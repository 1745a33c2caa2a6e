import type { SensorCredentials } from '#domain/monitoring/routes/provisioning';
import { SECOND } from '#domain/platform/time/units';
import { AppliedSettings } from './applied-settings';
import { FirmwareUpdater } from './firmware-updater';
import { LteSchedule } from './lte-schedule';
import { chance } from './noise';
import { obeyCommands } from './obey-commands';
import { simulateReading, type Sleeper } from './physiology';
import { radarReading } from './radar';
import { Radio } from './radio';
import { ReadingBuffer } from './reading-buffer';
import { SCENARIOS, episodeAt, type Scenario } from './scenarios';
import { SelfReport } from './self-report';
import { ShadowClient } from './shadow-client';
import { Uplink } from './uplink';

const RESTART_TAKES = 5 * SECOND;

export interface SensorOptions {
  credentials: SensorCredentials;
  sleeper: Sleeper;
  scenario?: Scenario;
  /** When the scenario's first episode begins. */
  firstEpisodeAt?: number;
  firmwareVersion?: string;
  /** Whether it loses vitals and flickers as a real radar does, outside its scenario's episodes. */
  isUntidy?: boolean;
}

/** A bed sensor as its firmware would behave. Call `tick` for every second. */
export class SimulatedSensor {
  readonly uplink: Uplink;
  readonly buffer: ReadingBuffer;
  readonly settings: AppliedSettings;
  readonly firmware: FirmwareUpdater;
  private readonly radio: Radio;
  private readonly report: SelfReport;
  private readonly lte = new LteSchedule();
  private time = 0;
  private restartingUntil = 0;
  private isNight = false;
  private wasCutOff = false;

  constructor(private readonly options: SensorOptions) {
    const { seed } = options.sleeper;
    this.uplink = new Uplink(options.credentials);
    this.buffer = new ReadingBuffer(Math.floor(chance(seed, 0, 9) * 10));
    this.radio = new Radio(this.uplink, this.buffer);
    this.report = new SelfReport(this.uplink, seed, options.firmwareVersion);
    const shadow = new ShadowClient(this.uplink);
    this.settings = new AppliedSettings(shadow);
    this.firmware = new FirmwareUpdater(this.uplink, shadow, this.report);
    obeyCommands(
      this.uplink,
      {
        Restart: () => this.restart(),
        FindMySensor: () => this.report.log('l', 'Flashing and beeping, to be found'),
        PushAlert: () => {
          this.report.log('l', 'Sounded a test alert');
          this.buffer.isUrgent = true;
        },
      },
      () => this.time,
    );
  }

  tick(t: number): void {
    this.time = t;
    if (t < this.restartingUntil) return this.radio.switchTo(false);

    const { sleeper, firstEpisodeAt = 0, isUntidy } = this.options;
    const scenario: Scenario = this.options.scenario ?? SCENARIOS.calm;
    const into = episodeAt(scenario, firstEpisodeAt, t);
    const isAltered = into !== undefined && scenario.alter !== undefined;
    const measured = (isUntidy && !isAltered ? radarReading : simulateReading)(sleeper, t);
    this.buffer.add(
      into === undefined ? measured : (scenario.alter?.(measured, into) ?? measured),
      this.settings.limits,
    );

    const isCutOff = Boolean(scenario.isOffline) && into !== undefined;
    this.logChanges(this.settings.isNightAt(t), isCutOff);
    const isAwake = this.lte.isOnAt(t, this.settings.uploadEvery, {
      hasBreach: this.buffer.isUrgent,
      hasBacklog: this.buffer.backlogSize > 0 || this.firmware.isBusy,
    });
    this.radio.switchTo(isAwake && !isCutOff);
    if (!this.radio.isConnected) return;
    const isUrgent = this.buffer.isUrgent;
    this.radio.sendDue(t);
    this.report.sendDue(t);
    this.firmware.sendDue(t);
    if (!isUrgent) this.installFirmware();
  }

  stop(): Promise<void> {
    return this.uplink.close();
  }

  /** It measures nothing meanwhile. Its settings and unsent readings are in flash, and survive. */
  private restart(): void {
    this.restartingUntil = this.time + RESTART_TAKES;
    this.report.log('l', 'Restarted');
    this.report.sendHealthNext();
  }

  private installFirmware(): void {
    const outcome = this.firmware.install();
    if (outcome) this.restart();
    if (outcome === 'dead') this.restartingUntil = Infinity;
  }

  private logChanges(isNight: boolean, isCutOff: boolean): void {
    if (isNight !== this.isNight) {
      this.report.log('l', isNight ? 'Night mode began: light off' : 'Night mode ended: light on');
    }
    if (this.wasCutOff && !isCutOff)
      this.report.log('w', 'The network was out of reach, and is back');
    this.isNight = isNight;
    this.wasCutOff = isCutOff;
  }
}
