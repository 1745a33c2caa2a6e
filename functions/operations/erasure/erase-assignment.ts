import { closeAlarmsAtOnce } from '../../alarms/close-alarms';
import { auditEntry } from '../../people/audit/audit-store';
import { erasureJobs } from '../../people/erasure-job';
import { commit, retryOnConflict } from '../../platform/dynamo/commit';
import type { Operation } from '../../platform/http/request';
import { saveJob } from '../../platform/jobs/job-store';
import { wakeWorker } from '../../platform/jobs/wake-worker';
import { getAssignment } from '../../sensors/assignment-store';
import { discardAssignments } from '../../sensors/assignments/held-sensors';
import { viewAssignment } from '../../sensors/assignments/view';

export const eraseAssignment: Operation<'DELETE /user/patientdevice/data'> = ({ caller, query }) =>
  retryOnConflict(async () => {
    const assignment = await getAssignment(caller.scope, query.patientDeviceId);
    const { assignmentId, mac, from, residentId, companyId } = assignment;
    const until = Math.min(assignment.until ?? Infinity, Date.now());
    const jobs = erasureJobs(caller, {
      kind: 'assignment',
      assignmentId,
      residentId,
      mac,
      from,
      until,
    });
    await commit([
      ...(await discardAssignments([assignment])),
      ...jobs.map(saveJob),
      auditEntry(caller, {
        action: 'assignment.erase',
        summary: `Deactivated sensor ${mac} and deleted its data`,
        residentId,
        companyId,
        before: viewAssignment(assignment),
      }),
    ]);
    await closeAlarmsAtOnce([assignmentId]);
    await wakeWorker(jobs[0]);
  });
