import { resumedAt } from '#domain/monitoring/stays/stay';
import { MANAGERS } from '#domain/people/access/roles';
import { formatName } from '#domain/people/user';
import { SECOND, floorTo } from '#domain/platform/time/units';
import { bedChange, broadcast } from '../../alarms/broadcast';
import { getResident } from '../../people/users/user-store';
import { commit, retryOnConflict } from '../../platform/dynamo/commit';
import { ForbiddenError } from '../../platform/errors';
import type { Operation } from '../../platform/http/request';
import { listActiveAssignments, saveAssignments } from '../../sensors/assignments/held-sensors';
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
    const name = formatName(resident);
    const event =
      resident.absence.kind === 'away'
        ? { action: 'resident.return', summary: `Marked ${name} returned` }
        : { action: 'resident.readmit', summary: `Readmitted ${name}` };
    const resumed = (await listActiveAssignments(resident, now)).map((assignment) =>
      resumedAt(floorTo(now, SECOND), assignment),
    );
    await commit([
      ...saveAbsence(caller, resident, undefined, event),
      ...(await saveAssignments(resumed)),
    ]);
    await broadcast(resumed.map(bedChange));
    await closeAwayQuestions(caller, resident, 'The resident is back.');
  });
