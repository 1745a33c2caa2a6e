// Installs and builds whatever is missing or out of date. It is JavaScript because in a fresh
// clone nothing that runs TypeScript is installed yet. It prints only to stderr.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const { dependencies, devDependencies } = readJson('package.json');
const isInstalled = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => {
    const manifest = `node_modules/${name}/package.json`;
    // An alias is written npm:NAME@VERSION.
    return existsSync(manifest) && readJson(manifest).version === version.split('@').at(-1);
  },
);

if (!isInstalled) run('npm ci --include=dev --no-audit --no-fund');
run(`"${process.execPath}" --import tsx scripts/build.ts`);
