import { assignmentRoutes } from '#domain/api/routes/assignments';
import { stayRoutes } from '#domain/api/routes/stays';
import { serve } from '../platform/http/serve';
import { discharge } from '../stays/discharge';
import { markAway, markStillAway } from '../stays/mark-away';
import { markReturned } from '../stays/mark-returned';
import { assignSensor } from './assign-sensor';
import { endAssignment } from './end-assignment';
import { eraseAssignment } from './erase-assignment';
import { getSensorModels } from './get-sensor-models';
import { getSensorRows } from './get-sensor-rows';
import { relabelSensor } from './relabel-sensor';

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
