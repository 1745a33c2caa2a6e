import { dashboardRoutes } from '#domain/monitoring/routes/dashboard';
import { sensorControlRoutes } from '#domain/monitoring/routes/sensor-control';
import { LTE_TIMING } from '#domain/sensors/sensor';
import { listDevices } from '../monitoring/dashboard/devices';
import { getCard, getCards } from '../monitoring/dashboard/get-cards';
import { moveCard } from '../monitoring/dashboard/move-card';
import { getControl } from '../monitoring/sensor-control/get-control';
import { saveControl } from '../monitoring/sensor-control/save-control';
import { sendCommand } from '../monitoring/sensor-control/send-command';
import { viewCommand } from '../monitoring/sensor-control/view';
import { serve } from '../people/sign-in/serve';

export const handler = serve(
  { ...sensorControlRoutes, ...dashboardRoutes },
  {
    'GET /sensor-control/{patientDeviceId}': getControl,
    'PUT /sensor-control/{patientDeviceId}': saveControl,
    async 'POST /sensor-control/{patientDeviceId}/commands'({ caller, params, body, now }) {
      const assignment = { assignmentId: params.patientDeviceId };
      return viewCommand(await sendCommand(caller, assignment, body.name), now);
    },
    'GET /config/staticdata': async () => LTE_TIMING,
    'GET /dashboard/cards': getCards,
    'GET /dashboard/cards/{patientDeviceId}': getCard,
    'PUT /dashboard/position': moveCard,
    'GET /dashboard/devices': listDevices,
  },
);
