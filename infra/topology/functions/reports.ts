import { reportRoutes } from '#domain/reports/routes/reports';
import type { FunctionSpec } from '../function-spec';
import { SEND_EMAIL, apiFunction, read, readWrite } from '../grants';

const READ_HISTORY = [read('readings'), read('alarms')];

export const REPORT_FUNCTIONS: FunctionSpec[] = [
  apiFunction('reports', 'The vitals report and the home report', reportRoutes, {
    grants: READ_HISTORY,
    // Lambda gives a whole processor at this size, and a home report unpacks a month of every bed.
    memoryMb: 1769,
  }),
  {
    name: 'report-mailer',
    description: 'Emails the daily and weekly reports that are due',
    timeoutSeconds: 300,
    memoryMb: 1024,
    triggers: [{ kind: 'everyMinute' }],
    grants: [readWrite('records'), ...READ_HISTORY, SEND_EMAIL],
  },
];
