import { commit } from '../../platform/dynamo/commit';
import type { Operation } from '../../platform/http/request';
import { auditEntry } from '../audit/audit-store';
import { closeUserSockets } from '../sockets/sockets';
import { refreshCookie } from './refresh-cookie';
import { endSession } from './session-store';

export const signOut: Operation<'POST /auth/logout'> = async ({ caller, reply }) => {
  await commit([
    endSession(caller),
    auditEntry(caller, { action: 'session.end', summary: 'Signed out' }),
  ]);
  await closeUserSockets(caller.userId, caller.sessionId);
  reply.cookies.push(refreshCookie());
};
