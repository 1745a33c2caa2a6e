import { MANAGERS } from '#domain/access/roles';
import { fullNameOf } from '#domain/people/user';
import { resumedAt } from '#domain/stays/stay';
import { SECOND, floorTo } from '#domain/time/units';
import { activeAssignmentsOf, saveAssignments } from '../assignments/held-sensors';
import { bedNews, broadcast } from '../live/broadcast';
import { commit, retryOnConflict } from '../platform/dynamo/commit';
import { ForbiddenError } from '../platform/errors';
import type { Operation } from '../platform/http/request';
import { getResident } from '../users/user-store';
import { closeAwayQuestions } from './away-questions';
import { saveAbsence } from './save-absence';

export const markReturned: Operation<'POST /residents/{userId}/return'> = ({
  caller,
  params,
  now,
}) =>
  retryOnConflict(async () => {
    const resident = await getResident(caller.scope, params.userId);
    if (!resident.absence) return;
    if (resident.absence.kind === 'discharged' && !MANAGERS.includes(caller.role))
      throw new ForbiddenError('Only a manager can readmit a resident.');
    const name = fullNameOf(resident);
    const event =
      resident.absence.kind === 'away'
        ? { action: 'resident.return', summary: `Marked ${name} returned` }
        : { action: 'resident.readmit', summary: `Readmitted ${name}` };
    const resumed = (await activeAssignmentsOf(resident, now)).map((assignment) =>
      resumedAt(floorTo(now, SECOND), assignment),
    );
    await commit([
      ...saveAbsence(caller, resident, undefined, event),
      ...(await saveAssignments(resumed)),
    ]);
    await broadcast(resumed.map(bedNews));
    await closeAwayQuestions(caller, resident, 'The resident is back.');
  });
