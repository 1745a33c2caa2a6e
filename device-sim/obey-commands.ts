import { parseJson } from '#domain/platform/json';
import type { AckMessage } from '#domain/sensors/ack';
import type { CommandMessage, CommandName } from '#domain/sensors/commands';
import { commandTopic } from '#domain/sensors/topics';
import type { Uplink } from './uplink';

/** Each command is acknowledged before it is carried out, since a restart could not be afterwards. */
export function obeyCommands(
  uplink: Uplink,
  actions: Record<CommandName, () => void>,
  now: () => number,
): void {
  let lastId: string | undefined;

  async function obey({ commandId, name, expiresAt }: CommandMessage): Promise<void> {
    if (commandId === lastId || now() >= expiresAt) return;
    lastId = commandId;
    const isKnown = Object.hasOwn(actions, name);
    const ack: AckMessage = isKnown
      ? { commandId, status: 'done' }
      : { commandId, status: 'failed', detail: 'This firmware does not know that command.' };
    await uplink.send('ack', ack);
    if (isKnown) actions[name]();
  }

  uplink.listen([commandTopic(uplink.credentials.clientId)], (_topic, text) => {
    // A command that could not be acknowledged times out in the portal.
    obey(parseJson(text) as CommandMessage).catch(() => undefined);
  });
}
