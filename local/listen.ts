import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { StartError, hasCode } from './start-error';

export const LOOPBACK = '127.0.0.1';

/** Listens on loopback and returns the port. `flag` is the option that would choose another. */
export async function listen(server: Server, port: number, flag = '--port'): Promise<number> {
  server.listen({ port, host: LOOPBACK, backlog: 4096 });
  try {
    await once(server, 'listening');
  } catch (error) {
    if (hasCode(error, 'EADDRINUSE'))
      throw new StartError(`Port ${port} is in use. Choose another with ${flag}.`);
    if (hasCode(error, 'EACCES'))
      throw new StartError(`Port ${port} needs more rights. Choose another with ${flag}.`);
    throw error;
  }
  return (server.address() as AddressInfo).port;
}

/** The whole body, or nothing if it is past `limit` bytes. The excess is read and thrown away. */
export async function readBody(
  request: IncomingMessage,
  limit: number,
): Promise<Buffer | undefined> {
  const parts: Buffer[] = [];
  let size = 0;
  request.on('data', (part: Buffer) => {
    size += part.length;
    if (size <= limit) parts.push(part);
  });
  await once(request, 'end');
  return size > limit ? undefined : Buffer.concat(parts);
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}
