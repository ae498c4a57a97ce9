import type { AddressInfo } from 'node:net';
import type { Game } from 'boardgame.io';
import { offer } from '../child';
import { BOARDGAME_NAME, CONNECTIONS, type Boardgame, type Note } from '../peer-processes';
import { requirePeer } from './require-peer';

const { Server, SocketIO }: typeof import('boardgame.io/server') = requirePeer('boardgame.io/server');
const { PostgresStore }: typeof import('bgio-postgres') = requirePeer('bgio-postgres');

const notes: Game<{ last: Note | null }> = {
  name: BOARDGAME_NAME,
  // Otherwise it keeps a copy of the state for each move of a turn. `deltaState` stays off: it is slower on so small a state.
  disableUndo: true,
  setup: () => ({ last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { write: (_, last: Note) => ({ last }) },
};

// The players ask for an uncompressed WebSocket from the start, so nothing is polled.
const transport = new SocketIO();
let server: ReturnType<typeof Server>;

offer<Boardgame>({
  async start(database) {
    const db = database
      ? new PostgresStore(database, { logging: false, pool: { max: CONNECTIONS } })
      : undefined;
    server = Server({ games: [notes], db, transport, origins: false });
    // It hands `port` to Node's `listen` as it is, which is the only way to keep it to the loopback.
    const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } as unknown as number });
    return `http://127.0.0.1:${(appServer.address() as AddressInfo).port}`;
  },

  async storedNotes(match) {
    await transport.getMatchQueue(match).onIdle();
    const { log } = await server.db.fetch(match, { log: true });
    return log.flatMap(({ action }) => (action.type === 'MAKE_MOVE' ? action.payload.args : []));
  },
});
