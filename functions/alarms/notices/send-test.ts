import { EVERY_CHANNEL } from '#domain/alarms/audience';
import { tenantScope } from '#domain/people/access/scope';
import { MINUTE, floorTo } from '#domain/platform/time/units';
import { auditEntry } from '../../people/audit/audit-store';
import { getUser, userKey } from '../../people/users/user-store';
import { commit, retryOnConflict } from '../../platform/dynamo/commit';
import { records } from '../../platform/dynamo/tables';
import { TooOftenError } from '../../platform/errors';
import type { Operation } from '../../platform/http/request';
import { deliverAll, targetsOf } from './deliver';
import { portalLinks } from './portal-link';

const TESTS_PER_MINUTE = 5;

export const sendTest: Operation<'POST /notices/test'> = async ({ caller, now }) => {
  const { userId, tenantId, companyId } = caller;
  const minute = floorTo(now, MINUTE);
  const place = { ...userKey(userId), sk: `tests#${minute}`, expiresAt: minute + 2 * MINUTE };
  await retryOnConflict(async () => {
    // Each test raises the version by one, so that is the count.
    const sent = (await records.get<{ version: number }>(place)) ?? { version: 0 };
    if (sent.version >= TESTS_PER_MINUTE)
      throw new TooOftenError(`You can send ${TESTS_PER_MINUTE} tests a minute. Wait a moment.`);
    await commit([
      records.save(place, sent),
      auditEntry(caller, { action: 'notice.test', summary: 'Sent a test notice', companyId }),
    ]);
  });

  const { path, url } = (await portalLinks(tenantId))('/admin/notifications');
  const [title, body] = ['Nightward test', 'Notices from Nightward reach you here.'];
  const message = {
    email: {
      subject: title,
      heading: title,
      paragraphs: [body],
      link: { label: 'Open Nightward', url },
    },
    push: { title, body, path, tag: 'test', isUrgent: false },
  };
  const targets = await targetsOf(await getUser(tenantScope(tenantId), userId), EVERY_CHANNEL);
  const attempts = await deliverAll(targets, () => message);
  return {
    attempts: attempts.map(({ delivery: { channel, accepted } }) => ({ channel, accepted })),
  };
};
