import { stayRoutes } from '#domain/monitoring/routes/stays';
import { assignmentRoutes } from '#domain/sensors/routes/assignments';
import { discharge } from '../monitoring/stays/discharge';
import { endAssignment } from '../monitoring/stays/end-assignment';
import { markAway, markStillAway } from '../monitoring/stays/mark-away';
import { markReturned } from '../monitoring/stays/mark-returned';
import { eraseAssignment } from '../operations/erasure/erase-assignment';
import { serve } from '../people/sign-in/serve';
import { assignSensor } from '../sensors/assignments/assign-sensor';
import { getSensorModels } from '../sensors/assignments/get-sensor-models';
import { getSensorRows } from '../sensors/assignments/get-sensor-rows';
import { relabelSensor } from '../sensors/assignments/relabel-sensor';

export const handler = serve(
  { ...assignmentRoutes, ...stayRoutes },
  {
    'GET /user/patientdevice': getSensorRows,
    'GET /user/patientdevice/models': getSensorModels,
    'POST /user/patientdevice': assignSensor,
    'PUT /user/patientdevice': relabelSensor,
    'DELETE /user/patientdevice': endAssignment,
    'DELETE /user/patientdevice/data': eraseAssignment,
    'POST /residents/{userId}/away': markAway,
    'POST /residents/{userId}/still-away': markStillAway,
    'POST /residents/{userId}/return': markReturned,
    'POST /residents/{userId}/discharge': discharge,
  },
);
