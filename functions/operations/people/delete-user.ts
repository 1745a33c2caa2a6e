import { getRole } from '#domain/people/user';
import { closeUserSockets } from '../../people/sockets/sockets';
import { callerRemains, checkMayManage } from '../../people/users/position';
import { getUser } from '../../people/users/user-store';
import { retryOnConflict } from '../../platform/dynamo/commit';
import type { Operation } from '../../platform/http/request';
import { removeAccount } from './remove-account';

export const deleteUser: Operation<'DELETE /user/user'> = async ({ caller, query }) => {
  await retryOnConflict(async () => {
    const user = await getUser(caller.scope, query.userId);
    checkMayManage(caller, getRole(user));
    await removeAccount(caller, user, [await callerRemains(caller, user)]);
  });
  await closeUserSockets(query.userId);
};
