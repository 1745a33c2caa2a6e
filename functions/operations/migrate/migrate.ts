import { newerFormatMessage } from '#domain/operations/operations';
import { PlainError } from '#domain/platform/plain-error';

/** Takes stored data from one format to the next. It must be safe to run again after a crash. */
export type Migration = () => Promise<void>;

export interface FormatRecord {
  read(): Promise<number | undefined>;
  write(format: number): Promise<void>;
}

/** Runs what is needed of `migrations`, whose first takes format 1 to 2. Returns the format reached. */
export async function migrate(record: FormatRecord, migrations: Migration[]): Promise<number> {
  const target = migrations.length + 1;
  const stored = await record.read();
  if (stored === undefined) await record.write(target);
  else if (stored > target) throw new PlainError(newerFormatMessage(stored));

  let format = stored ?? target;
  for (const migration of migrations.slice(format - 1)) {
    await migration();
    await record.write(++format);
  }
  return format;
}
