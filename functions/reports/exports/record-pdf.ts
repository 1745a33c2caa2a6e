import { stepFor } from '#domain/platform/time/zoom';
import { exportFileName } from '#domain/reports/exports/export-rules';
import { auditEntry } from '../../people/audit/audit-store';
import { commit } from '../../platform/dynamo/commit';
import type { Operation } from '../../platform/http/request';
import { exportEvent, getSubject } from './subject';

/** The browser draws the PDF from the charts that it has, but only once this has agreed. */
export const recordPdf: Operation<'POST /pdf-exports'> = async ({ caller, body }) => {
  const subject = await getSubject(caller, body, 'pdf');
  await commit([auditEntry(caller, exportEvent(subject, 'pdf', body))]);
  return {
    fileName: exportFileName({
      ...subject,
      format: 'pdf',
      step: stepFor(body),
      range: body,
      zone: body.tz,
    }),
  };
};
