import { randomUUID } from 'node:crypto';
import type { Context } from 'aws-lambda';
import { SECOND } from '#domain/platform/time/units';
import { commit, tryCommit } from '../../platform/dynamo/commit';
import { records } from '../../platform/dynamo/tables';

const STOP_WITH = 60 * SECOND;

/**
 * Runs `work` for a tenant in one invocation at a time, so that two cannot each fill the same
 * first stage. One that finds it running leaves a request, and the other then runs it once more.
 */
export async function takeTurns(
  tenantId: string,
  context: Context,
  work: () => Promise<void>,
): Promise<void> {
  const pk = `rollout-locks#${tenantId}`;
  const turn = { pk, sk: 'turn' };
  const request = { pk, sk: 'request' };
  let served: string | undefined = randomUUID();
  await commit([records.put(request, { id: served })]);

  while (context.getRemainingTimeInMillis() > STOP_WITH) {
    const expiresAt = Date.now() + context.getRemainingTimeInMillis();
    if (!(await tryCommit([records.create({ ...turn, expiresAt }, {})]))) return;
    try {
      await work();
    } finally {
      await commit([records.delete(turn)]);
    }
    const latest = await records.get<{ id: string }>(request);
    if (latest?.id === served) return;
    served = latest?.id;
  }
}
