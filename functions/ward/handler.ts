import { logRoutes } from '#domain/api/routes/logs';
import { wardRoutes } from '#domain/api/routes/ward';
import * as alertLog from '../logs/alert-log-routes';
import * as errorLog from '../logs/error-log-routes';
import { serve } from '../platform/http/serve';
import { getAlarmDelays, setAlarmDelays } from './alarm-delays';
import { getAlarmSettings, setAlarmSettings } from './alarm-settings';
import { getHandover } from './get-handover';
import { getTrends } from './get-trends';
import { getWard } from './get-ward';
import { markInstalled } from './mark-installed';
import { pauseBed, resumeBed } from './pause-bed';

export const handler = serve(
  { ...wardRoutes, ...logRoutes },
  {
    'GET /ward': getWard,
    'GET /ward/trends': getTrends,
    'GET /ward/handover': getHandover,
    'POST /beds/{patientDeviceId}/pause': pauseBed,
    'DELETE /beds/{patientDeviceId}/pause': resumeBed,
    'PUT /beds/{patientDeviceId}/installed': markInstalled,
    'GET /beds/{patientDeviceId}/alarm-settings': getAlarmSettings,
    'PUT /beds/{patientDeviceId}/alarm-settings': setAlarmSettings,
    'GET /companies/{supplierId}/alarm-delays': getAlarmDelays,
    'PUT /companies/{supplierId}/alarm-delays': setAlarmDelays,
    'GET /alert-logs': alertLog.list,
    'GET /alert-logs/export': alertLog.download,
    'POST /alert-logs/delete': alertLog.remove,
    'POST /alert-logs/read': alertLog.markRead,
    'GET /error-logs': errorLog.list,
    'GET /error-logs/export': errorLog.download,
    'POST /error-logs/delete': errorLog.remove,
  },
);
