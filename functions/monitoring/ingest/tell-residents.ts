import pMap from 'p-map';
import { isForFamily } from '#domain/alarms/audience';
import { LIVE_FOR } from '#domain/sensors/reading';
import { announce } from '../../alarms/announce';
import { newBulletin, saveBulletin } from '../../alarms/notices/bulletin-store';
import { ownLimitMessage } from '../../alarms/notices/family-messages';
import { commit } from '../../platform/dynamo/commit';
import type { Advance } from './advance-head';

/** Tells residents of live breaches of their own limits. These are no alarms, and staff hear nothing. */
export async function tellResidents(advances: Advance[]): Promise<void> {
  const now = Date.now();
  const breaches = advances.flatMap(({ assignment, ownBreaches }) =>
    ownBreaches
      .filter((breach) => isForFamily(breach) && now - breach.openedAt <= LIVE_FOR)
      .map((breach) => ({ assignment, breach })),
  );
  await pMap(
    breaches,
    async ({ assignment, breach }) => {
      const { tenantId, companyId, residentId, mac, settings } = assignment;
      const message = await ownLimitMessage(breach, assignment);
      const to = { userIds: [residentId], channels: settings.notificationTypes };
      const bulletin = newBulletin({ tenantId, companyId, residentId, mac, to, message }, now);
      await commit([saveBulletin(bulletin)]);
      await announce([{ bulletinId: bulletin.bulletinId }]);
    },
    { concurrency: 10 },
  );
}
