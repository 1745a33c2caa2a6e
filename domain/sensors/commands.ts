import { SECOND } from '../platform/time/units';
import type { AckMessage } from './ack';

export const COMMAND_LABELS = {
  Restart: 'Restart Sensor',
  FindMySensor: 'Find My Sensor',
  PushAlert: 'Push Alert',
} as const;

export type CommandName = keyof typeof COMMAND_LABELS;

export const COMMAND_NAMES = Object.keys(COMMAND_LABELS) as CommandName[];
export const COMMAND_STATES = ['waiting', 'done', 'failed', 'timedOut'] as const;

/** Unlike a setting, a command is not kept for later: nobody wants a restart hours after asking. */
export const COMMAND_TIMEOUT = 30 * SECOND;

/** What a sensor receives on its commands topic. */
export interface CommandMessage {
  commandId: string;
  name: CommandName;
  expiresAt: number;
}

export interface Command extends CommandMessage {
  mac: string;
  assignmentId: string;
  sentAt: number;
  answer?: Omit<AckMessage, 'commandId'>;
  version: number;
}

export function commandState(command: Command, now: number): (typeof COMMAND_STATES)[number] {
  return command.answer?.status ?? (now < command.expiresAt ? 'waiting' : 'timedOut');
}
