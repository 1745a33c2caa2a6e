import { invokeLater } from '../../platform/invoke';
import { logFailure } from '../../platform/log';

/** Has a tenant's rollouts advanced now. It never throws: the next minute will do too. */
export async function wakeRollouts(tenantId: string): Promise<void> {
  await invokeLater('rollouts', { tenantId }).catch((error: unknown) =>
    logFailure('Rollouts were not woken', error, { tenantId }),
  );
}
