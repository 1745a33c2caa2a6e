import { iso, isoOrNull } from '#domain/platform/time/units';
import type { Assignment } from '#domain/sensors/assignment';
import type { AssignmentView } from '#domain/sensors/routes/assignments';

export function viewAssignment(assignment: Assignment): AssignmentView {
  return {
    patientDeviceId: assignment.assignmentId,
    userId: assignment.residentId,
    value: assignment.mac,
    friendlyName: assignment.settings.friendlyName,
    location: assignment.settings.location,
    from: iso(assignment.from),
    until: isoOrNull(assignment.until),
  };
}
