import pMap from 'p-map';
import { lambda } from '../platform/lambda';
import type { ReportMail } from '../reports/mail/mail-store';
import { queueMail } from '../reports/mail/queue-mail';
import { sendMail } from '../reports/mail/send-mail';
import { dueIn } from '../sensors/report-due-store';
import type { ReportSchedule } from '../sensors/report-schedule-store';

/** One that fails holds up no other. The run still fails at the end, so that it is noticed. */
const EACH = { concurrency: 4, stopOnError: false };

export const handler = lambda(async () => {
  try {
    await pMap(await dueIn<ReportSchedule>('report-schedules', Date.now()), queueMail, EACH);
  } finally {
    await pMap(await dueIn<ReportMail>('report-mails', Date.now()), sendMail, EACH);
  }
});
