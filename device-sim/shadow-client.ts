import { parseJson } from '#domain/platform/json';
import { shadowTopic } from '#domain/sensors/topics';
import type { Uplink } from './uplink';

type Sections = Record<string, object | undefined>;

/** A sensor's side of its shadow. Each of its jobs follows one section, such as `settings`. */
export class ShadowClient {
  private readonly topic: string;
  private readonly followers = new Map<string, (desired: object) => void>();
  private version = 0;

  constructor(private readonly uplink: Uplink) {
    this.topic = shadowTopic(uplink.credentials.clientId);
    const [whole, delta] = [`${this.topic}/get/accepted`, `${this.topic}/update/delta`];
    uplink.listen(
      [whole, delta],
      (topic, text) => {
        const { state, version } = parseJson(text) as { state: Sections; version: number };
        // Messages can overtake each other.
        if (version < this.version) return;
        this.version = version;
        const desired = (topic === whole ? (state.desired ?? {}) : state) as Sections;
        for (const [section, apply] of this.followers)
          if (desired[section]) apply(desired[section]);
      },
      // Nobody kept the changes that were announced while the sensor was away, so it asks.
      () => {
        this.version = 0;
        this.request('get', {});
      },
    );
  }

  /** `apply` gets the whole section on connecting, and after that the parts that differ. */
  follow<T extends object>(section: string, apply: (desired: Partial<T>) => void): void {
    this.followers.set(section, apply);
  }

  report(section: string, state: object): void {
    this.request('update', { state: { reported: { [section]: state } } });
  }

  /** One that is lost is made good on the next connection. */
  private request(verb: 'get' | 'update', document: object): void {
    this.uplink.client.publish(
      `${this.topic}/${verb}`,
      JSON.stringify(document),
      { qos: 1 },
      () => {},
    );
  }
}
