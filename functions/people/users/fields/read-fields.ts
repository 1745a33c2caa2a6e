import { paginate } from '#domain/platform/api/common';
import type { Operation } from '../../../platform/http/request';
import { listFields } from './field-store';

export const readFields: Operation<'GET /user/custom-field'> = async ({ caller, query }) =>
  paginate(await listFields(caller.tenantId, query.fieldArea), query);
