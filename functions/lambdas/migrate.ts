import { formatRecord } from '../operations/migrate/format-record';
import { migrate } from '../operations/migrate/migrate';
import { MIGRATIONS } from '../operations/migrate/migrations';
import { recordHeartbeat } from '../platform/heartbeat';
import { lambda } from '../platform/lambda';

/** Runs at each deployment and each local start. Its failure fails them. */
export const handler = lambda(async () => {
  const format = await migrate(formatRecord, MIGRATIONS);
  await recordHeartbeat('deployment');
  return { format };
});
