import { createSecureContext } from 'node:tls';
import mqtt, { type IClientOptions, type MqttClient } from 'mqtt';
import type { SensorCredentials } from '#domain/monitoring/routes/provisioning';
import { inBatches } from '#domain/platform/collections';
import type { Reading } from '#domain/sensors/reading';

/** Keeps a message under 128 KB even when its readings carry every property. */
export const MAX_READINGS_PER_MESSAGE = 300;

const LONGEST_BACK_OFF = 16;

/** A sensor's MQTT connection. It reconnects by itself, and sends again what was not acknowledged. */
export class Uplink {
  readonly client: MqttClient;
  /** Each sensor waits its own time, so that a fleet does not come back in one stampede. */
  reconnectsAfter: number;

  constructor(
    readonly credentials: SensorCredentials,
    options: IClientOptions = {},
  ) {
    const { url, clientId, ca, certificate, privateKey } = credentials;
    // Parsing the keys costs more than a handshake, so it is done once and not for each attempt.
    const tls = { secureContext: createSecureContext({ ca, cert: certificate, key: privateKey }) };
    this.reconnectsAfter = options.reconnectPeriod ?? 1000 + Math.random() * 2000;
    this.client = mqtt.connect(url, {
      ...tls,
      clientId,
      protocolVersion: 4,
      keepalive: 120,
      reconnectPeriod: this.reconnectsAfter,
      reconnectOnConnackError: true,
      resubscribe: false,
      ...options,
    });
    this.client.on('error', () => {});
    this.backOffWhileRefused();
  }

  /** Resolves once connected, or rejects if the first attempt fails. */
  static async open(credentials: SensorCredentials, options?: IClientOptions): Promise<Uplink> {
    const uplink = new Uplink(credentials, options);
    try {
      await new Promise((resolve, reject) => {
        uplink.client.once('connect', resolve).once('error', reject);
        uplink.client.once('close', () =>
          reject(new Error(`${credentials.url} closed the connection`)),
        );
      });
      return uplink;
    } catch (error) {
      await uplink.close();
      throw error;
    }
  }

  /** Subscribes to these topics on every connection, since the broker keeps no session. */
  listen(
    topics: string[],
    hear: (topic: string, text: string) => void,
    onListening?: () => void,
  ): void {
    this.client.on('connect', () => {
      this.client.subscribe(topics, { qos: 1 }, (error) => error ?? onListening?.());
    });
    this.client.on('message', (topic, payload) => {
      if (topics.includes(topic)) hear(topic, payload.toString());
    });
  }

  /** Resolves when the broker acknowledges. */
  async send(channel: string, message: object | string): Promise<void> {
    const payload = typeof message === 'string' ? message : JSON.stringify(message);
    await this.client.publishAsync(`${this.credentials.topicPrefix}/${channel}`, payload, {
      qos: 1,
    });
  }

  /** Sends readings in order, each message after the last was acknowledged. */
  async sendReadings(readings: Reading[], perMessage = MAX_READINGS_PER_MESSAGE): Promise<void> {
    for (const batch of inBatches(readings, perMessage))
      await this.send('vitals', { readings: batch });
  }

  close(): Promise<void> {
    return this.client.endAsync(true);
  }

  /** A fleet that retried at a fixed rate could keep a busy broker from finishing any handshake. */
  private backOffWhileRefused(): void {
    let failures = 0;
    const setWait = (): void => {
      const factor = Math.min(1.5 ** failures, LONGEST_BACK_OFF);
      this.client.options.reconnectPeriod = factor * this.reconnectsAfter;
    };
    this.client.on('reconnect', () => {
      failures++;
      setWait();
    });
    this.client.on('connect', () => {
      failures = 0;
      setWait();
    });
  }
}
