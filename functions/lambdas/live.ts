import type { APIGatewayProxyWebsocketEventV2 } from 'aws-lambda';
import { socketRequest, type SocketEvent } from '#domain/monitoring/routes/socket';
import type { Caller } from '#domain/people/access/scope';
import { unique } from '#domain/platform/collections';
import { parseJson } from '#domain/platform/json';
import { loadCaller } from '../people/sign-in/load-caller';
import { audiencesOfCaller } from '../people/sockets/audiences';
import { closeSocket, hangUp, sendTo } from '../people/sockets/sockets';
import { redeemTicket } from '../people/sockets/ticket-store';
import { deleteViewer, findViewer, putViewer, type Viewer } from '../people/sockets/viewer-store';
import { findUsers } from '../people/users/user-store';
import { lambda } from '../platform/lambda';

type SocketCall = APIGatewayProxyWebsocketEventV2 & { queryStringParameters?: { ticket?: string } };

export const handler = lambda(async (event: SocketCall) => {
  const { connectionId, eventType } = event.requestContext;
  if (eventType === 'CONNECT') {
    return {
      statusCode: (await connect(connectionId, event.queryStringParameters?.ticket ?? ''))
        ? 200
        : 401,
    };
  }
  const viewer = await findViewer(connectionId);
  if (eventType === 'DISCONNECT') {
    if (viewer) await deleteViewer(viewer);
  } else if (!viewer) {
    await hangUp(connectionId);
  } else {
    const caller = await loadCaller(viewer);
    await (caller ? sendTo(viewer, await answer(viewer, caller, event.body)) : closeSocket(viewer));
  }
  return { statusCode: 200 };
});

async function connect(connectionId: string, ticket: string): Promise<boolean> {
  const claims = await redeemTicket(ticket);
  const caller = claims && (await loadCaller(claims));
  if (!caller) return false;
  const { userId, sessionId } = caller;
  await putViewer({
    connectionId,
    userId,
    sessionId,
    audiences: await audiencesOfCaller(caller),
    watching: 'all',
    connectedAt: Date.now(),
  });
  return true;
}

async function answer(viewer: Viewer, caller: Caller, body = ''): Promise<SocketEvent> {
  const request = socketRequest.safeParse(parseJson(body));
  if (!request.success)
    return { type: 'refused', message: 'Expected a "ping" or a "watch" of up to 500 residents.' };
  if (request.data.action === 'ping') return { type: 'pong', now: Date.now() };

  const { residentIds } = request.data;
  if (
    residentIds !== 'all' &&
    (await findUsers(caller.scope, residentIds)).length < unique(residentIds).length
  ) {
    return { type: 'refused', message: 'Resident not found.' };
  }
  await putViewer({ ...viewer, watching: residentIds });
  return { type: 'watching' };
}
