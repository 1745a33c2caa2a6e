import { iso } from '#domain/platform/time/units';
import { openSocket } from '../../support/socket';
import { connectBeds, sendSteadily } from '../load';
import { percentile, report } from '../measure';
import { withStack } from '../with-stack';

const SENSORS = 1000;
const SECONDS = 60;

/** A thousand sensors, with one socket watching them all. */
export function run() {
  return withStack(async (stack) => {
    const beds = await connectBeds(stack, SENSORS);
    const { socket } = await openSocket(stack.manufacturer);
    await sendSteadily(beds, 10);

    const sentAt = new Map();
    const latencies: number[] = [];
    socket.on('message', (data) => {
      for (const { mac, reading } of JSON.parse(String(data)).items ?? []) {
        const sent = sentAt.get(`${mac} ${reading?.t}`);
        if (sent) latencies.push(performance.now() - sent);
      }
    });
    let memory = 0;
    const watch = setInterval(
      async () => (memory = Math.max(memory, (await stack.stats()).memoryBytes)),
      2000,
    );
    const { backlog } = await sendSteadily(beds, SECONDS, ({ mac }, readings) =>
      sentAt.set(`${mac} ${iso(readings.at(-1)!.t)}`, performance.now()),
    );
    clearInterval(watch);

    report('Messages that reached the socket', (100 * latencies.length) / sentAt.size, '%', {
      atLeast: 99.9,
    });
    report('Publish to socket, p50', percentile(latencies, 50), 'ms');
    report('Publish to socket, p99', percentile(latencies, 99), 'ms', { atMost: 500 });
    report('Most messages waiting, first 10 s', backlog[0]!);
    report('Most messages waiting, last 10 s', backlog.at(-1)!, '', { atMost: SENSORS / 10 });
    report("The stack's peak memory", memory / 1e6, 'MB', { atMost: 1500 });
  });
}
