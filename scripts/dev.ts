import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { runningStack, type StackFile } from '../cli/stack-file';
import { DEFAULT_DATA, interrupted } from '../cli/usage';
import { PARTS, buildStale, staleAmong } from './build-parts';

/** Serves the portal with hot reloading, and restarts the stack behind it when its code changes. */

const SERVER_PARTS = ['functions', 'cli'];

const flags = process.argv.slice(2);
const { data } = parseArgs({
  args: flags,
  strict: false,
  options: { data: { type: 'string', default: DEFAULT_DATA } },
}).values;

function startStack(...moreFlags: string[]): ChildProcess {
  const command = ['dist/cli/nightward.js', 'start', ...flags, ...moreFlags];
  return spawn(process.execPath, command, { stdio: 'inherit' });
}

const isRunning = (child: ChildProcess): boolean => (child.exitCode ?? child.signalCode) === null;

async function stop(child: ChildProcess): Promise<void> {
  if (isRunning(child) && child.kill()) await once(child, 'exit');
}

/** A stack that cannot start has printed why. */
async function readyFile(child: ChildProcess): Promise<StackFile> {
  while (isRunning(child)) {
    const file = await runningStack(String(data)).catch(() => undefined);
    if (file && file.pid === child.pid) return file;
    await sleep(100);
  }
  process.exit(child.exitCode ?? 1);
}

let stack = startStack();
const stopped = interrupted();
void stopped.then(() => stack.kill());
const { url, mqttUrl } = await readyFile(stack);

async function reload(): Promise<void> {
  // An editor saves in several steps.
  await sleep(100);
  if (staleAmong(SERVER_PARTS).length === 0) return;
  // Functions load their bundles when first called, so the stack must not run through a build.
  await stop(stack);
  try {
    await buildStale(SERVER_PARTS);
  } catch {
    return console.error('The stack starts again once that builds.');
  }
  stack = startStack('--port', new URL(url).port, '--mqtt-port', new URL(mqttUrl).port);
}

let reloading = Promise.resolve();
const folders = new Set(SERVER_PARTS.flatMap((name) => PARTS[name]?.sources ?? []));
for (const folder of folders)
  watch(folder, { recursive: true }, () => (reloading = reloading.then(reload)));

const portal = await createServer({
  configFile: 'web/vite.config.ts',
  server: { host: '127.0.0.1', proxy: { '/api/': url, '/config.json': url, '/_local/': url } },
});
await portal.listen();
console.log(
  `\nOpen ${portal.resolvedUrls?.local[0]} instead, for a portal that reloads as you edit.`,
);

await stopped;
await reloading;
await stop(stack);
process.exit();
