import { importRoutes } from '#domain/operations/routes/imports';
import { getImport } from '../operations/imports/get-import';
import { getTemplate } from '../operations/imports/get-template';
import { previewImport } from '../operations/imports/preview-import';
import { startImport } from '../operations/imports/start-import';
import { serve } from '../people/sign-in/serve';

export const handler = serve(importRoutes, {
  'GET /imports/template': getTemplate,
  'POST /imports/preview': previewImport,
  'POST /imports': startImport,
  'GET /imports/{jobId}': getImport,
});
