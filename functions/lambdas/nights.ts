import { nightRoutes } from '#domain/reports/routes/nights';
import { serve } from '../people/sign-in/serve';
import { getNight } from '../reports/nights/get-night';
import { getTrend } from '../reports/nights/get-trend';
import { getWatchList } from '../reports/nights/get-watch-list';
import { previewLimits } from '../reports/nights/preview-limits';

export const handler = serve(nightRoutes, {
  'GET /residents/{userId}/night': getNight,
  'GET /residents/{userId}/early-warning': getTrend,
  'GET /early-warning': getWatchList,
  'POST /sensor-control/{patientDeviceId}/preview': previewLimits,
});
