import { systemScope, type Caller } from '#domain/people/access/scope';
import type { UserView } from '#domain/people/routes/people-shapes';
import { paginate } from '#domain/platform/api/common';
import { NotFoundError } from '../../platform/errors';
import type { Operation } from '../../platform/http/request';
import { getUser } from './user-store';
import { viewUser } from './views';

export const readUser: Operation<'GET /user/user/{id}'> = ({ caller, params }) =>
  visibleUser(caller, params.id);

export const readCustomData: Operation<'GET /user/custom-field/data/{id}'> = async ({
  caller,
  params,
  query,
}) => paginate((await visibleUser(caller, params.id)).customData, query);

async function visibleUser(caller: Caller, userId: string): Promise<UserView> {
  if (userId === caller.userId)
    return viewUser(await getUser(systemScope(caller.tenantId), userId));
  // A guest is shown a resident's sensors, not their record.
  if (caller.role === 'Guest') throw new NotFoundError('User');
  return viewUser(await getUser(caller.scope, userId));
}
