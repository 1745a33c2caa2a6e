import { FIELDS, FIELD_LABELS } from '#domain/operations/imports/fields';
import { csvFile } from '#domain/platform/files/write-csv';
import type { Operation } from '../../platform/http/request';

/** It has no example row, which would sooner or later be imported as a resident. */
export const getTemplate: Operation<'GET /imports/template'> = async () => {
  const headings = FIELDS.filter((field) => field !== 'fullName').map(
    (field) => FIELD_LABELS[field],
  );
  return { fileName: 'residents-template.csv', content: csvFile(headings, []) };
};
