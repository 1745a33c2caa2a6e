import pMap from 'p-map';
import { systemScope } from '#domain/people/access/scope';
import type { Company } from '#domain/people/company';
import { listTenants } from '../people/tenant-store';
import { listCompanies } from '../people/users/company-store';
import { lambda } from '../platform/lambda';
import { claimRound } from '../reports/nights/hourly-claim-store';
import { withMeasures } from '../reports/nights/kept-measures';
import { watchedResidents } from '../reports/nights/watched-residents';

/** Nobody is waiting, so it leaves the table to those who are. */
const RESIDENTS_AT_ONCE = 2;

/** Whatever a round misses, the next one or the watch list itself works out. */
export const handler = lambda(async () => {
  if (!(await claimRound(Date.now()))) return;
  const companies = await pMap(
    await listTenants(),
    ({ tenantId }) => listCompanies(systemScope(tenantId)),
    { concurrency: 2 },
  );
  // One that fails holds up no other. The run still fails at the end, so that it is noticed.
  await pMap(companies.flat(), keepNights, { concurrency: 2, stopOnError: false });
});

async function keepNights({ tenantId, companyId }: Company): Promise<void> {
  const now = Date.now();
  const { watched } = await watchedResidents({ scope: systemScope(tenantId) }, companyId, now);
  await withMeasures(watched, now, RESIDENTS_AT_ONCE);
}
