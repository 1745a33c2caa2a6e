import type { RegistrationRow } from '#domain/monitoring/routes/provisioning';
import { verdictOn } from '#domain/operations/imports/plan-registration';
import type { Caller } from '#domain/people/access/scope';
import { indexBy } from '#domain/platform/collections';
import { newSensor } from '#domain/sensors/sensor';
import { auditEntry } from '../../people/audit/audit-store';
import { commit, retryOnConflict } from '../../platform/dynamo/commit';
import { systemSensors, saveSensor } from '../../sensors/sensor-store';
import { shadowDue } from '../../sensors/shadow-task-store';
import { forgetSurvey } from './get-fleet';

/** Two writes for each sensor, and the audit entry, fit in one transaction. */
export const REGISTRATIONS_PER_COMMIT = 49;

interface Wanted {
  mac: string;
  serial?: string;
}

type Judged<T> = T & Pick<RegistrationRow, 'outcome' | 'note'>;

/** What registering each of these different MACs would come to. */
export async function judgeBatch<T extends Wanted>(
  { tenantId }: Caller,
  batch: T[],
): Promise<Judged<T>[]> {
  const found = await systemSensors(batch.map(({ mac }) => mac));
  const existing = indexBy(found, ({ mac }) => mac);
  return batch.map((row) => ({ ...row, ...verdictOn(row, existing.get(row.mac), tenantId) }));
}

/** Registers those that are new. Whoever loses a race for a MAC judges again, and finds it taken. */
export function registerBatch<T extends Wanted>(caller: Caller, batch: T[]): Promise<Judged<T>[]> {
  return retryOnConflict(async () => {
    const judged = await judgeBatch(caller, batch);
    const sensors = judged
      .filter(({ outcome }) => outcome === 'new')
      .map(({ mac, serial }) =>
        newSensor({ mac, serial, tenantId: caller.tenantId }, {}, Date.now()),
      );
    const [first] = sensors;
    if (!first) return judged;
    await commit([
      ...sensors.flatMap((sensor) => [saveSensor(sensor), shadowDue(sensor.mac)]),
      auditEntry(caller, {
        action: 'sensor.register',
        summary: `Registered ${sensors.length === 1 ? `sensor ${first.mac}` : `${sensors.length} sensors`}`,
        after: sensors.map(({ mac, serial }) => ({ mac, serial })),
      }),
    ]);
    forgetSurvey(caller.tenantId);
    return judged;
  });
}
