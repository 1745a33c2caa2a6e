import { formatRecord } from '../operations/migrate/format-store';
import { migrate } from '../operations/migrate/migrate';
import { MIGRATIONS } from '../operations/migrate/migrations';
import { recordHeartbeat } from '../platform/heartbeat-store';
import { lambda } from '../platform/lambda';

/** Runs at each deployment and each local start. Its failure fails them. */
export const handler = lambda(async () => {
  const format = await migrate(formatRecord, MIGRATIONS);
  await recordHeartbeat('deployment');
  return { format };
});
