import pMap from 'p-map';
import { tenantScope } from '#domain/access/scope';
import type { Alarm } from '#domain/alarms/alarm';
import { homeDelays } from '#domain/alarms/delays';
import { remind } from '#domain/alarms/escalation';
import { isDefined } from '#domain/collections';
import { changeAlarm } from '../alerts/alarm-store';
import { alarmNews, broadcast } from '../live/broadcast';
import { findCompanies } from '../users/company-store';

/** Opens again those of these alarms that have outlasted their acknowledgement, so that they sound. */
export async function reopenAcknowledged(alarms: Alarm[], now: number): Promise<void> {
  const reopened = await pMap(
    alarms.filter(({ acknowledgedAt }) => acknowledgedAt !== undefined),
    async ({ alarmId, tenantId, companyId }) => {
      const [company] = await findCompanies(tenantScope(tenantId), [companyId]);
      return changeAlarm(alarmId, (alarm) => alarm && remind(alarm, homeDelays(company), now));
    },
    { concurrency: 10 },
  );
  await broadcast(reopened.filter(isDefined).map(alarmNews));
}
