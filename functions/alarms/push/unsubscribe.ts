import { auditEntry } from '../../people/audit/audit-store';
import { commit } from '../../platform/dynamo/commit';
import type { Operation } from '../../platform/http/request';
import { deleteBrowser, findBrowser } from './browser-store';

/** Someone else's browser is left alone, with the same answer as one that is already off. */
export const unsubscribe: Operation<'POST /push/unsubscribe'> = async ({ caller, body }) => {
  const browser = await findBrowser(body.endpoint);
  if (browser?.userId !== caller.userId) return;
  await commit([
    deleteBrowser(browser),
    auditEntry(caller, {
      action: 'push.unsubscribe',
      summary: 'Turned push off in a browser',
      companyId: caller.companyId,
      before: { pushService: new URL(browser.endpoint).host },
    }),
  ]);
};
