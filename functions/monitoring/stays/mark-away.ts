import { pausedFor, type Absence } from '#domain/monitoring/stays/stay';
import type { Caller } from '#domain/people/access/scope';
import { formatName, type User } from '#domain/people/user';
import { SECOND, floorTo } from '#domain/platform/time/units';
import { bedChange, broadcast } from '../../alarms/broadcast';
import { getResident } from '../../people/users/user-store';
import { commit, retryOnConflict } from '../../platform/dynamo/commit';
import { InvalidError } from '../../platform/errors';
import type { Operation } from '../../platform/http/request';
import { listActiveAssignments, saveAssignments } from '../../sensors/assignments/held-sensors';
import { closeAwayQuestions } from './away-questions';
import { saveAbsence } from './save-absence';

/** For someone who is already away, this gives the new reason from now on. */
export const markAway: Operation<'POST /residents/{userId}/away'> = ({
  caller,
  params,
  body,
  now,
}) =>
  retryOnConflict(async () => {
    const resident = await getResident(caller.scope, params.userId);
    const name = formatName(resident);
    if (resident.absence?.kind === 'discharged') {
      throw new InvalidError(`${name} is discharged, so cannot be marked away.`);
    }
    const absence: Absence = { kind: 'away', since: floorTo(now, SECOND), reason: body.reason };
    await pauseBeds(caller, resident, absence, `Marked ${name} away`, now);
  });

export const markStillAway: Operation<'POST /residents/{userId}/still-away'> = ({
  caller,
  params,
  now,
}) =>
  retryOnConflict(async () => {
    const resident = await getResident(caller.scope, params.userId);
    const name = formatName(resident);
    if (resident.absence?.kind !== 'away') throw new InvalidError(`${name} is not marked away.`);
    await pauseBeds(caller, resident, resident.absence, `Said that ${name} is still away`, now);
  });

async function pauseBeds(
  caller: Caller,
  resident: User,
  absence: Absence,
  summary: string,
  now: number,
): Promise<void> {
  const paused = (await listActiveAssignments(resident, now)).map((assignment) =>
    pausedFor({ ...absence, since: floorTo(now, SECOND) }, caller.fullName, assignment),
  );
  await commit([
    ...saveAbsence(caller, resident, absence, { action: 'resident.away', summary }),
    ...(await saveAssignments(paused)),
  ]);
  await broadcast(paused.map(bedChange));
  await closeAwayQuestions(caller, resident, 'The resident is still away.');
}
