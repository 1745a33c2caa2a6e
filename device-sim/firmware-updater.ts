import { parseJson } from '#domain/platform/json';
import { SECOND } from '#domain/platform/time/units';
import type {
  FirmwareLink,
  FirmwareMessage,
  ShadowFirmware,
} from '#domain/sensors/firmware/protocol';
import { NONE } from '#domain/sensors/shadow';
import { firmwareTopic } from '#domain/sensors/topics';
import { downloadImage, type FirmwareFault, type Image } from './firmware-image';
import type { SelfReport } from './self-report';
import type { ShadowClient } from './shadow-client';
import type { Uplink } from './uplink';

const REPEATS_EVERY = 30 * SECOND;

/** The work on one offer. It is dropped whole when the offer is taken back. */
interface Attempt {
  offerId: string;
  /** What the sensor keeps saying until the cloud has acted on it. */
  message?: FirmwareMessage;
  dueAt: number;
  /** Downloaded and verified, and waiting for a restart. */
  image?: Image;
}

/** Takes up the firmware that the shadow offers. */
export class FirmwareUpdater {
  /** Set this to make every update fail, and clear it to let them work again. */
  fault?: FirmwareFault;
  private attempt?: Attempt;

  constructor(
    private readonly uplink: Uplink,
    shadow: ShadowClient,
    private readonly report: SelfReport,
  ) {
    shadow.follow<ShadowFirmware>('firmware', ({ offerId = NONE }) => {
      shadow.report('firmware', { offerId });
      if (offerId === this.attempt?.offerId) return;
      this.attempt =
        offerId === NONE ? undefined : { offerId, message: { offerId, status: 'ready' }, dueAt: 0 };
    });
    uplink.listen([firmwareTopic(uplink.credentials.clientId)], (_topic, text) => {
      void this.download(parseJson(text) as FirmwareLink);
    });
  }

  get isBusy(): boolean {
    return this.attempt !== undefined;
  }

  sendDue(t: number): void {
    const { attempt } = this;
    if (!attempt?.message || t < attempt.dueAt) return;
    attempt.dueAt = t + REPEATS_EVERY;
    this.send(attempt.message);
  }

  /** Switches to a verified image, if there is one. The sensor must then restart, or is dead. */
  install(): 'restart' | 'dead' | undefined {
    if (!this.attempt?.image) return undefined;
    const { offerId, image } = this.attempt;
    if (!image.fault) this.report.firmwareVersion = image.version;
    const message: FirmwareMessage =
      image.fault === 'boot'
        ? {
            offerId,
            status: 'failed',
            reason: 'The new firmware did not start, so the old is back',
          }
        : { offerId, status: 'installed', version: this.report.firmwareVersion };
    this.attempt = { offerId, message, dueAt: 0 };
    return image.fault === 'dead' ? 'dead' : 'restart';
  }

  private async download(link: FirmwareLink): Promise<void> {
    const { attempt } = this;
    const { offerId } = link;
    if (attempt?.offerId !== offerId || attempt.message?.status !== 'ready') return;
    attempt.message = undefined;
    try {
      attempt.image = await downloadImage(link, this.fault, (percent) =>
        this.send({ offerId, status: 'downloading', percent }),
      );
    } catch (error) {
      attempt.message = { offerId, status: 'failed', reason: (error as Error).message };
      attempt.dueAt = 0;
    }
  }

  /** One that is lost is repeated or overtaken. */
  private send(message: FirmwareMessage): void {
    this.uplink.send('firmware', message).catch(() => undefined);
  }
}
