import { once } from 'node:events';
import WebSocket from 'ws';

/**
 * Both servers are driven by a bare WebSocket that parses every message, rather than by their own clients,
 * so that the figures are the servers'. An error on it ends the benchmark.
 */
export async function openSocket(
  url: string,
  hear: (message: string, socket: WebSocket) => void,
  { protocol, cookie }: { protocol?: string; cookie?: string } = {},
): Promise<WebSocket> {
  const socket = new WebSocket(url.replace(/^http/, 'ws'), protocol, {
    headers: cookie ? { cookie } : {},
    perMessageDeflate: false,
  });
  socket.on('message', (message) => hear(String(message), socket));
  await once(socket, 'open');
  return socket;
}
