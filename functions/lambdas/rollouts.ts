import type { Context } from 'aws-lambda';
import pMap from 'p-map';
import { systemScope } from '#domain/people/access/scope';
import { advanceRollout } from '../monitoring/rollouts/advance-rollout';
import { takeTurns } from '../monitoring/rollouts/lock-store';
import { lambda } from '../platform/lambda';
import { logFailure } from '../platform/log';
import { sweepLooseFiles } from '../sensors/firmware/loose-file-store';
import { listRollouts, tenantsWithRollouts } from '../sensors/firmware/rollout-store';

/** Runs for one tenant when something has happened there, and for all of them each minute. */
export const handler = lambda(async ({ tenantId }: { tenantId?: string }, context) => {
  if (tenantId) return advanceTenant(tenantId, context);
  await pMap(await tenantsWithRollouts(), (id) => advanceTenant(id, context), { concurrency: 4 });
  await sweepLooseFiles(Date.now());
});

/** Oldest first, so that a cancelled rollout takes back its offers before the next makes its own. */
function advanceTenant(tenantId: string, context: Context): Promise<void> {
  return takeTurns(tenantId, context, async () => {
    const rollouts = await listRollouts(systemScope(tenantId));
    for (const rollout of rollouts.filter(({ isSettled }) => !isSettled).reverse()) {
      await advanceRollout(rollout).catch((error: unknown) =>
        logFailure('A rollout did not advance, and will be tried again', error, {
          rolloutId: rollout.rolloutId,
        }),
      );
    }
  });
}
