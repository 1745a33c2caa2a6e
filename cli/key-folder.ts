import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { credentialFiles } from '#device-sim/enrol';
import { UsageError } from './usage';

/** Do this before asking for a key: it is given once, and must not land on top of another. */
export async function prepareKeyFolder(folder: string): Promise<void> {
  const entries = await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => readdir(folder))
    .catch((error: Error) => {
      throw new UsageError(`The folder ${folder} cannot be used: ${error.message}`);
    });
  if (entries.length > 0)
    throw new UsageError(`The folder ${folder} is not empty. Name a new one with --out.`);
}

/** Readable by their owner only. Returns their names. */
export async function writeKeyFiles(
  folder: string,
  credentials: Parameters<typeof credentialFiles>[0],
): Promise<string[]> {
  const files = credentialFiles(credentials);
  for (const [name, text] of Object.entries(files))
    await writeFile(join(folder, name), text, { mode: 0o600, flag: 'wx' });
  return Object.keys(files);
}
