import type { Caller } from '#domain/people/access/scope';
import type { Company } from '#domain/people/company';
import { commit, retryOnConflict } from '../../../platform/dynamo/commit';
import type { Operation } from '../../../platform/http/request';
import { auditEntry } from '../../audit/audit-store';
import { closeSocketsAt } from '../../sockets/sockets';
import { getCompany, saveCompany } from '../company-store';
import { viewCompanyInFull } from '../views';
import { companyFields } from './company-data';

export const updateCompany: Operation<'PUT /user/supplier-custom'> = ({ caller, body, now }) =>
  retryOnConflict(async () => {
    const { supplierId, customData = [], ...details } = body;
    const before = await getCompany(caller.scope, supplierId);
    const after = {
      ...before,
      ...details,
      customData: await companyFields(before, customData, now),
    };
    await changeCompany(caller, before, after);
    return viewCompanyInFull(after);
  });

/** Stores the change, and hangs up on everyone in a company that it leaves inactive. */
export async function changeCompany(
  caller: Caller,
  before: Company,
  after: Company,
): Promise<void> {
  const { companyId, name } = before;
  await commit([
    saveCompany(after),
    auditEntry(caller, {
      action: 'company.update',
      summary: `Changed company ${name}`,
      companyId,
      before,
      after,
    }),
  ]);
  if (after.status === 'Inactive') {
    await closeSocketsAt(companyId);
  }
}
