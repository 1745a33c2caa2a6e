import type * as z from 'zod';
import type { LogEntry } from '#domain/sensors/sensor-log';
import { putLogEntries } from '../../sensors/log-store';
import { setAside } from './log-rows';
import type { KnownMessage } from './messages';

/** Stores a batch's messages from one topic. It may throw only when storage does. */
export type Channel = (messages: KnownMessage[]) => Promise<void>;

/** A channel whose messages follow a schema. Those that do not are set aside in the error log. */
export function channel<T>(
  schema: z.ZodType<T>,
  store: (valid: (KnownMessage & { body: T })[]) => Promise<void>,
): Channel {
  return async (messages) => {
    const log: LogEntry[] = [];
    const valid = messages.flatMap((message) => {
      const { data, error } = schema.safeParse(message.json);
      if (!error) return { ...message, body: data };
      const [issue] = error.issues;
      const cause =
        message.json === undefined
          ? 'it is not JSON'
          : `${issue?.path.join('.')} ${issue?.message}`;
      log.push(setAside(message, `The ${message.channel} message is not valid: ${cause}`));
      return [];
    });
    await putLogEntries(log);
    await store(valid);
  };
}
