import { DEFAULT_DELAYS } from '#domain/alarms/policy';
import { QUIET_AFTER, isWatched, silentFrom } from '#domain/alarms/silence';
import { indexBy } from '#domain/collections';
import type { Company } from '#domain/people/company';
import type { HeadState } from '#domain/readings/head';
import { isActive, type Assignment } from '#domain/sensors/assignment';
import { allowedQuiet } from '#domain/sensors/quiet';
import { records } from '../platform/dynamo/tables';
import { getHeadStates } from '../readings/head-store';
import { assignmentKey } from '../sensors/assignment-store';
import { sensorsOf } from '../sensors/sensor-store';
import { companyKey } from '../users/company-store';
import type { RosterEntry } from './roster-store';

/** How one bed on the roster stands. */
export type Surveyed = { entry: RosterEntry } & (
  | { state: 'heard' | 'quiet' | 'paused'; head: HeadState }
  | { state: 'silent'; head: HeadState; assignment: Assignment; since: number }
  | { state: 'ended'; head?: undefined; at: number }
);

/** Reads every head, but the assignment, sensor and company only of beds that are quiet. */
export async function survey(roster: RosterEntry[], now: number): Promise<Surveyed[]> {
  const heads = await getHeadStates(roster.map(({ assignmentId }) => assignmentId));
  const isQuiet = ({ assignmentId }: RosterEntry): boolean =>
    now - (heads.get(assignmentId)?.arrivedAt ?? 0) >= QUIET_AFTER;
  const found = await records.getMany<Assignment>(
    roster.filter(isQuiet).map(({ assignmentId }) => assignmentKey(assignmentId)),
  );
  const assignments = indexBy(found, ({ assignmentId }) => assignmentId);
  const watched = found.filter((assignment) => isWatched(assignment, now));
  const sensors = indexBy(await sensorsOf(watched), ({ mac }) => mac);
  const companies = indexBy(
    await records.getMany<Company>(watched.map(({ companyId }) => companyKey(companyId))),
    ({ companyId }) => companyId,
  );

  return roster.flatMap((entry): Surveyed | [] => {
    const head = heads.get(entry.assignmentId);
    if (head && !isQuiet(entry)) return { entry, state: 'heard', head };
    const assignment = assignments.get(entry.assignmentId);
    if (!assignment || !isActive(assignment, now))
      return { entry, state: 'ended', at: assignment?.until ?? now };
    // Ingest enrols a bed a moment before it writes its first head.
    if (!head) return [];
    const sensor = sensors.get(assignment.mac);
    if (!sensor || !isWatched(assignment, now)) return { entry, state: 'paused', head };

    const delays = { ...DEFAULT_DELAYS, ...companies.get(entry.companyId)?.alarmDelays };
    const since = silentFrom(assignment, head.arrivedAt, allowedQuiet(sensor.params, delays), now);
    return since <= now
      ? { entry, state: 'silent', head, assignment, since }
      : { entry, state: 'quiet', head };
  });
}

export type SilentBed = Extract<Surveyed, { state: 'silent' }>;

/** Silent, with no alarm yet for this silence. One that a person resolved still counts. */
export function isNewlySilent(bed: Surveyed): bed is SilentBed {
  return bed.state === 'silent' && bed.entry.silence?.after !== bed.head.arrivedAt;
}
