import type { Operation } from '../../../platform/http/request';
import { getCompany } from '../company-store';
import { viewCompanyInFull } from '../views';

export const readCompany: Operation<'GET /user/supplier/{id}'> = async ({ caller, params }) =>
  viewCompanyInFull(await getCompany(caller.scope, params.id));
