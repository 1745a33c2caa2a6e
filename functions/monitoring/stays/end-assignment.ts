import { SECOND, floorTo } from '#domain/platform/time/units';
import { closeAlarmsAtOnce } from '../../alarms/close-alarms';
import { auditEntry } from '../../people/audit/audit-store';
import { alarmClosingJob } from '../../people/erasure-job';
import { commit, retryOnConflict } from '../../platform/dynamo/commit';
import { InvalidError } from '../../platform/errors';
import type { Operation } from '../../platform/http/request';
import { saveJob } from '../../platform/jobs/job-store';
import { getAssignment, saveAssignment } from '../../sensors/assignment-store';
import { viewAssignment } from '../../sensors/assignments/view';
import { getAssignedSensor } from '../../sensors/sensor-store';

export const endAssignment: Operation<'DELETE /user/patientdevice'> = ({ caller, query, now }) =>
  retryOnConflict(async () => {
    const before = await getAssignment(caller.scope, query.patientDeviceId);
    if (query.until !== undefined && query.until < before.from) {
      throw new InvalidError('An assignment cannot end before it starts.', 'until');
    }
    // An end only ever moves earlier: later could overlap the sensor's next assignment.
    const wanted = Math.max(floorTo(query.until ?? now, SECOND), before.from);
    if (wanted >= (before.until ?? Infinity)) return viewAssignment(before);

    const after = { ...before, until: wanted };
    await commit([
      ...saveAssignment(after, await getAssignedSensor(before)),
      saveJob(alarmClosingJob(caller, [before.assignmentId], wanted)),
      auditEntry(caller, {
        action: 'assignment.end',
        summary: `Ended the assignment of sensor ${before.mac}`,
        residentId: before.residentId,
        companyId: before.companyId,
        before: viewAssignment(before),
        after: viewAssignment(after),
      }),
    ]);
    if (wanted <= now) await closeAlarmsAtOnce([before.assignmentId]);
    return viewAssignment(after);
  });
