import { once } from 'node:events';
import WebSocket from 'ws';

/** A graphql-ws connection with no client library, which shows how it is closed. */
export async function openBareSocket(url: string, headers: object, parameters?: object) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', { headers });
  const closed = new Promise((resolve) => socket.once('close', resolve));
  const next = () => Promise.race([once(socket, 'message').then(([text]) => JSON.parse(text)), closed]);
  let count = 0;
  const send = (query: string) =>
    socket.send(JSON.stringify({ type: 'subscribe', id: `${++count}`, payload: { query } }));
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: parameters }));
  await next();
  return {
    socket,
    /** With the close code. */
    closed,
    send,
    /** The data of its answer, or the close code. */
    async ask(query: string) {
      send(query);
      let reply = await next();
      while (reply.type === 'complete') reply = await next();
      return reply.payload?.data ?? reply;
    },
  };
}
