import type { User } from '../../people/user';
import type { Assignment, Pause } from '../../sensors/assignment';
import { withPause, withPauseEnded } from '../ward/pauses';

export const MAX_SENSORS_PER_RESIDENT = 20;
export const MAX_REASON_LENGTH = 200;

export type Absence = NonNullable<User['absence']>;

export function awayPause({ since, reason }: Absence, byName: string): Pause {
  return { kind: 'away', from: since, reason, byName };
}

/** The assignment paused until its resident returns. */
export function pausedFor(absence: Absence, byName: string, assignment: Assignment): Assignment {
  return { ...assignment, ...withPause(assignment, awayPause(absence, byName), absence.since) };
}

/** The assignment with its resident back. A pause of the bed itself runs on. */
export function resumedAt(now: number, assignment: Assignment): Assignment {
  return { ...assignment, pauses: withPauseEnded(assignment.pauses, 'away', now) };
}

/** The assignment ended. One that had yet to begin never does. */
export function endedAt(until: number, assignment: Assignment): Assignment {
  return { ...assignment, from: Math.min(assignment.from, until), until };
}
