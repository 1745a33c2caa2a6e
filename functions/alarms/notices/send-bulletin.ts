import { EVERY_CHANNEL, caregiversOf } from '#domain/alarms/audience';
import { SENDING_TAKES, retryOf } from '#domain/alarms/notice';
import { systemScope } from '#domain/people/access/scope';
import { findCompanies } from '../../people/users/company-store';
import { findUsers, listStaff } from '../../people/users/user-store';
import { tryCommit } from '../../platform/dynamo/commit';
import { onCallListOf } from '../on-call/on-call-store';
import { deleteBulletin, findBulletin, saveBulletin, type Bulletin } from './bulletin-store';
import { deliverAll, outsideTargetsOf, refusedIn, type Target } from './deliver';
import { allowedTargets } from './recipients';

/** Sends a bulletin to those who have not had it, unless another sender has it in hand. */
export async function sendBulletin(bulletinId: string): Promise<void> {
  const bulletin = await findBulletin(bulletinId);
  const now = Date.now();
  if (!bulletin || (bulletin.noticeDueAt ?? Infinity) > now) return;
  if (!(await tryCommit([saveBulletin({ ...bulletin, noticeDueAt: now + SENDING_TAKES })]))) return;

  const untold = (await audienceOf(bulletin)).filter(
    ({ key }) => bulletin.owed?.includes(key) ?? true,
  );
  const retry = retryOf(bulletin, refusedIn(await deliverAll(untold, () => bulletin.message)), now);
  await tryCommit([
    retry.owed
      ? saveBulletin({ ...bulletin, ...retry, version: bulletin.version + 1 })
      : deleteBulletin(bulletinId),
  ]);
}

async function audienceOf(bulletin: Bulletin): Promise<Target[]> {
  const { tenantId, companyId, residentId, to } = bulletin;
  const scope = systemScope(tenantId);
  if (to) return allowedTargets(await findUsers(scope, to.userIds), to.channels, bulletin);
  const staff = await listStaff(scope, companyId);
  if (residentId) {
    const [resident] = await findUsers(scope, [residentId]);
    return resident ? allowedTargets(caregiversOf(resident, staff), ['Email'], bulletin) : [];
  }
  const [company] = await findCompanies(scope, [companyId]);
  if (company?.status !== 'Active') return [];
  return [
    ...(await allowedTargets(staff, EVERY_CHANNEL, bulletin)),
    ...outsideTargetsOf(await onCallListOf(company)),
  ];
}
