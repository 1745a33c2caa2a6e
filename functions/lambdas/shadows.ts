import pMap from 'p-map';
import { lambda } from '../platform/lambda';
import { settingsToCheck } from '../sensors/sent-settings-store';
import { dueShadowTasks } from '../sensors/shadow-task-store';
import { confirmSettings } from '../sensors/shadows/confirm-settings';
import { syncShadow } from '../sensors/shadows/sync-shadow';

export const handler = lambda(async () => {
  await pMap(await dueShadowTasks(Date.now()), ({ mac }) => syncShadow(mac), { concurrency: 8 });
  // Nobody is waiting for these, so they leave the table to ingest.
  await pMap(await settingsToCheck(Date.now()), confirmSettings, { concurrency: 2 });
});
