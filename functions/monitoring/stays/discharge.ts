import { endedAt, type Absence } from '#domain/monitoring/stays/stay';
import { formatName } from '#domain/people/user';
import { SECOND, floorTo } from '#domain/platform/time/units';
import { alarmClosingJob } from '../../people/erasure-job';
import { getResident } from '../../people/users/user-store';
import { retryOnConflict } from '../../platform/dynamo/commit';
import type { Operation } from '../../platform/http/request';
import { saveJob } from '../../platform/jobs/job-store';
import { listActiveAssignments, saveAssignments } from '../../sensors/assignments/held-sensors';
import { cutOff } from './cut-off';
import { saveAbsence } from './save-absence';

export const discharge: Operation<'POST /residents/{userId}/discharge'> = ({
  caller,
  params,
  body,
  now,
}) =>
  retryOnConflict(async () => {
    const resident = await getResident(caller.scope, params.userId);
    // Asking again changes nothing, except to finish what an interrupted discharge began.
    if (resident.absence?.kind === 'discharged') return cutOff(resident, [], []);

    const since = floorTo(now, SECOND);
    const absence: Absence = { kind: 'discharged', since, reason: body.reason };
    const active = await listActiveAssignments(resident, now);
    const assignmentIds = active.map(({ assignmentId }) => assignmentId);
    await cutOff(resident, assignmentIds, [
      ...saveAbsence(caller, resident, absence, {
        action: 'resident.discharge',
        summary: `Discharged ${formatName(resident)}`,
      }),
      ...(await saveAssignments(active.map((assignment) => endedAt(since, assignment)))),
      saveJob(alarmClosingJob(caller, assignmentIds, since)),
    ]);
  });
