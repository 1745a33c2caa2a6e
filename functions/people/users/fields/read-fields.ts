import { pageOf } from '#domain/platform/api/common';
import type { Operation } from '../../../platform/http/request';
import { listFields } from './field-store';

export const readFields: Operation<'GET /user/custom-field'> = async ({ caller, query }) =>
  pageOf(await listFields(caller.tenantId, query.fieldArea), query);
