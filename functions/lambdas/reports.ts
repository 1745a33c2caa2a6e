import { reportRoutes } from '#domain/reports/routes/reports';
import { serve } from '../people/sign-in/serve';
import { exportHomeCsv, getHomeReport, recordHomePdf } from '../reports/figures/get-home-report';
import { getVitalsReport } from '../reports/figures/get-vitals-report';

export const handler = serve(reportRoutes, {
  'GET /reports/vitals': getVitalsReport,
  'GET /reports/home': getHomeReport,
  'GET /reports/home/csv': exportHomeCsv,
  'POST /reports/home/pdf': recordHomePdf,
});
