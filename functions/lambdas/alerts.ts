import { alarmRoutes } from '#domain/alarms/routes/alarms';
import { acknowledgeAlarm, resolveAlarm } from '../alarms/answer-alarm';
import { getAlarms } from '../alarms/get-alarms';
import { showAlarm } from '../alarms/show-alarm';
import { serve } from '../people/sign-in/serve';

export const handler = serve(alarmRoutes, {
  'GET /alarms': getAlarms,
  'GET /alarms/{alarmId}': showAlarm,
  'POST /alarms/{alarmId}/acknowledge': acknowledgeAlarm,
  'POST /alarms/{alarmId}/resolve': resolveAlarm,
});
