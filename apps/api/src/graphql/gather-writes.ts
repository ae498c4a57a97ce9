import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

type Sent = (error?: Error) => void;

/**
 * Makes one write of all that a WebSocket is sent in a tick, such as a move's receipt, its end and its update.
 * graphql-ws waits for each message to leave before it sends the next, so it is kept waiting only by a slow reader.
 */
export function gatherWrites(webSocket: WebSocket, socket: Duplex): void {
  const send = webSocket.send.bind(webSocket);
  const flush = (): void => socket.uncork();
  Object.assign(webSocket, {
    send(message: string, sent: Sent): void {
      if (!socket.writableCorked) {
        socket.cork();
        process.nextTick(flush);
      }
      if (socket.writableNeedDrain) return send(message, sent);
      send(message);
      sent();
    },
  });
}
