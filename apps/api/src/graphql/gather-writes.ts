import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { MOST_UNSENT_BYTES } from '../operations/capacity';

// What follows a message as long as this waits for it to leave, or a large answer would count as falling behind.
const LARGE = 64 * 1024;

/**
 * Makes one write of all that answers a request, such as a move's receipt, its end and its update. Others get the news at once.
 * graphql-ws waits for each message to leave before it sends the next, so it is kept waiting only by a slow reader.
 * One who falls too far behind is dropped, and resumes from the last version that they saw.
 */
export function gatherWrites(webSocket: WebSocket, socket: Duplex): void {
  const send = webSocket.send.bind(webSocket);
  let hasAsked = false;
  webSocket.on('message', () => (hasAsked = true));
  const flush = (): void => socket.uncork();
  Object.assign(webSocket, {
    send(message: string, sent: () => void): void {
      if (hasAsked) {
        hasAsked = false;
        socket.cork();
        process.nextTick(flush);
      }
      if (socket.writableLength > MOST_UNSENT_BYTES) webSocket.terminate();
      // A write fails only when the socket has gone, which graphql-ws hears of by itself.
      if (socket.writableNeedDrain || message.length > LARGE) return send(message, () => sent());
      send(message);
      sent();
    },
  });
}
