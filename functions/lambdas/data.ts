import { dataRoutes } from '#domain/reports/routes/data';
import { serve } from '../people/sign-in/serve';
import { aggregateRecords } from '../reports/device-data/aggregate-records';
import {
  applyDefaults,
  countDifferences,
  setDefault,
} from '../reports/device-data/company-defaults';
import { deleteRecords } from '../reports/device-data/delete-records';
import {
  exportCompanyDefaults,
  exportProfiles,
  exportRecords,
  exportSensors,
} from '../reports/device-data/export-tables';
import { findAll, findLatest, listRecords } from '../reports/device-data/find-records';
import { refusingProblems } from '../reports/device-data/open-query';
import { saveDefaults } from '../reports/device-data/save-defaults';
import { saveRecord } from '../reports/device-data/save-record';
import { listSensorRows } from '../reports/device-data/sensor-rows';

const listLatest = refusingProblems(listRecords(findLatest));

export const handler = serve(dataRoutes, {
  'POST /data/devicedata-advanced': refusingProblems(listRecords(findAll)),
  'POST /data/devicedata-advanced/owner': listLatest,
  'POST /data/devicedata-advanced/owner/custom-criteria': listLatest,
  'POST /data/devicedata/owner': listLatest,
  'POST /data/devicedata/aggregate-advanced': refusingProblems(aggregateRecords),
  'POST /data/devicedata': refusingProblems(saveRecord),
  'POST /data/{model}/devicedata/delete': refusingProblems(deleteRecords),
  'POST /data/devicedata/export': refusingProblems(exportRecords),
  'POST /data/devicedata/set-default': setDefault,
  'GET /data/sensors': listSensorRows,
  'GET /data/sensors/export': exportSensors,
  'GET /data/profiles/export': exportProfiles,
  'PUT /data/company-defaults': saveDefaults,
  'GET /data/company-defaults/export': exportCompanyDefaults,
  'GET /data/company-defaults/differences': countDifferences,
  'POST /data/company-defaults/apply': applyDefaults,
});
