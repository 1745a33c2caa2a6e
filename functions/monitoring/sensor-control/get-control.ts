import type { Operation } from '../../platform/http/request';
import { getAssignment } from '../../sensors/assignment-store';
import { getAssignedSensor } from '../../sensors/sensor-store';
import { viewControl } from './view';

export const getControl: Operation<'GET /sensor-control/{patientDeviceId}'> = async ({
  caller,
  params,
  now,
}) => {
  const assignment = await getAssignment(caller.scope, params.patientDeviceId);
  return viewControl(caller, { assignment, sensor: await getAssignedSensor(assignment) }, now);
};
