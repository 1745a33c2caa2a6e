import type { User } from '#domain/people/user';
import type { Email } from '#domain/platform/email';
import { commit } from '../../platform/dynamo/commit';
import { newBulletin, saveBulletin } from './bulletin-store';
import { sendBulletin } from './send-bulletin';

/**
 * Emails a resident's caregivers about something that is not an alarm. It needs `TELL_GRANTS`.
 * A refused email is not thrown: the watchdog has it tried again.
 */
export async function tellCaregivers(resident: User, email: Email): Promise<void> {
  const { tenantId, companyId, userId: residentId } = resident;
  if (!companyId) return;
  const bulletin = newBulletin({ tenantId, companyId, residentId, message: { email } }, Date.now());
  await commit([saveBulletin(bulletin)]);
  await sendBulletin(bulletin.bulletinId);
}
