import { paginate } from '#domain/platform/api/common';
import { sortedBy } from '#domain/platform/search';
import type { UpdateState } from '#domain/sensors/firmware/rollout';
import type { Operation } from '../../platform/http/request';
import { getRollout, listRollouts, listUpdates } from '../../sensors/firmware/rollout-store';
import { viewRollout, viewUpdate } from './view';

const ORDER: UpdateState[] = [
  'failed',
  'downloading',
  'offered',
  'waiting',
  'skipped',
  'installed',
];

export const getRollouts: Operation<'GET /rollouts'> = async ({ caller, query }) => {
  const rollouts = await listRollouts(caller.scope);
  const found = rollouts.filter(({ state }) => !query.state || state === query.state);
  return paginate(found.map(viewRollout), query);
};

export const getOneRollout: Operation<'GET /rollouts/{id}'> = async ({ caller, params }) =>
  viewRollout(await getRollout(caller.scope, params.id));

export const getRolloutSensors: Operation<'GET /rollouts/{id}/sensors'> = async ({
  caller,
  params,
  query,
}) => {
  const updates = await listUpdates(await getRollout(caller.scope, params.id));
  const found = updates.filter(({ state }) => !query.state || state === query.state);
  return paginate(sortedBy(found, ({ state }) => ORDER.indexOf(state)).map(viewUpdate), query);
};
