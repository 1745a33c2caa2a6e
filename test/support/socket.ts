import { once } from 'node:events';
import WebSocket from 'ws';
import type { ApiClient } from '#device-sim/api-client';
import type { SocketEvent, SocketRequest } from '#domain/monitoring/routes/socket';

/** Opens the live socket as a browser would, and keeps all that it says. */
export async function openSocket(api: ApiClient) {
  const socket = new WebSocket((await api.call('POST /live/ticket')).url);
  const events: SocketEvent[] = [];
  socket.on('message', (data) => events.push(JSON.parse(String(data))));
  socket.on('error', () => {});
  await once(socket, 'open');
  return {
    socket,
    events,
    isOpen: () => socket.readyState === WebSocket.OPEN,
    updates: () => events.flatMap((event) => (event.type === 'readings' ? event.items : [])),
    alarms: () => events.flatMap((event) => (event.type === 'alarms' ? event.items : [])),
    /** Returns the reply. All that was sent to this socket earlier has arrived by then. */
    async ask(request: SocketRequest) {
      const from = events.length;
      socket.send(JSON.stringify(request));
      for (;;) {
        const reply = events
          .slice(from)
          .find(({ type }) => ['pong', 'watching', 'refused'].includes(type));
        if (reply) return reply;
        await once(socket, 'message');
      }
    },
  };
}
