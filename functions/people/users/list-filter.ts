import type { Scope } from '#domain/people/access/scope';
import type { ListFilter } from '../../platform/dynamo/scoped-query';
import { getCompany } from './company-store';
import { getResident } from './user-store';

/** A list's company and resident filters. Naming one outside the scope is a 404, not an empty list. */
export async function resolveFilter(
  scope: Scope,
  filters: { supplierId?: string; residentId?: string },
): Promise<ListFilter> {
  const { supplierId, residentId } = filters;
  await Promise.all([
    supplierId && getCompany(scope, supplierId),
    residentId && getResident(scope, residentId),
  ]);
  return { companyId: supplierId, residentId };
}
