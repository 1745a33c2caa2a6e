import type { Actor } from '#domain/people/audit';
import type { User } from '#domain/people/user';
import { isActive } from '#domain/sensors/assignment';
import { cutOff } from '../../monitoring/stays/cut-off';
import { erasureJobs } from '../../people/erasure-job';
import { retryOnConflict, type Write } from '../../platform/dynamo/commit';
import { saveJob } from '../../platform/jobs/job-store';
import { wakeWorker } from '../../platform/jobs/wake-worker';
import { residentAssignments, discardAssignments } from '../../sensors/assignments/held-sensors';

/**
 * Commits `alongside`, which deletes the resident's own record, together with the end of their
 * monitoring and their guests' access, and with a job that erases all that their sensors recorded.
 */
export function removeResident(caller: Actor, resident: User, alongside: Write[]): Promise<void> {
  return retryOnConflict(async () => {
    const assignments = await residentAssignments(resident);
    const active = assignments.filter((assignment) => isActive(assignment, Date.now()));
    const jobs = erasureJobs(caller, {
      kind: 'resident',
      residentId: resident.userId,
      assignmentIds: assignments.map(({ assignmentId }) => assignmentId),
    });
    await cutOff(
      resident,
      active.map(({ assignmentId }) => assignmentId),
      [...alongside, ...jobs.map(saveJob), ...(await discardAssignments(active))],
    );
    await wakeWorker(jobs[0]);
  });
}
