import assert from 'node:assert/strict';
import { at } from '@spellkeeper/decider';
import type WebSocket from 'ws';
import type { Child } from '../child';
import type { Script } from '../script';
import { playAll, type Side, type Table } from '../side';
import { BOARDGAME_NAME, type Boardgame, type Note } from '../peer-processes';
import { post } from './post';
import { Progress } from './progress';
import { openSocket } from './socket';

const SEATS = [0, 1];

// Socket.IO's framing: a packet's kind, its namespace, then JSON.
const [OPENED, PING, PONG] = ['0', '2', '3'];
const JOIN = `40/${BOARDGAME_NAME},`;
const EVENT = `42/${BOARDGAME_NAME},`;

const NOTE_BYTES = 200;

interface Seat {
  readonly playerID: string;
  readonly credentials: string;
}

interface Player extends Seat {
  readonly socket: WebSocket;
  readonly heard: (Note | null)[];
  /** How many moves this player has been told of. */
  readonly seen: Progress;
}

/** What boardgame.io is sent in place of each of a script's moves. */
function notesFor({ id, moves }: Script): Note[] {
  return moves.map((_, index) => ({ text: `${id}/${index}`.padEnd(NOTE_BYTES, '.') }));
}

async function ask<Answer>(url: string, path: string, body: object): Promise<Answer> {
  return (await (await post(`${url}/games/${BOARDGAME_NAME}/${path}`, body)).json()) as Answer;
}

async function connect(url: string, match: string, seat: Seat): Promise<Player> {
  const heard: (Note | null)[] = [];
  const seen = new Progress();

  function hear(text: string, socket: WebSocket): void {
    if (text === PING) return socket.send(PONG);
    if (text.startsWith(OPENED)) return socket.send(JOIN);
    if (text.startsWith(JOIN))
      return socket.send(EVENT + JSON.stringify(['sync', match, seat.playerID, seat.credentials, 2]));
    const [name, , state]: [string, string, { G: { last: Note | null } }] = JSON.parse(
      text.slice(EVENT.length),
    );
    if (name === 'update') heard.push(state.G.last);
    if (name === 'update' || name === 'sync') seen.advance(heard.length);
  }

  const socket = await openSocket(`${url}/socket.io/?EIO=4&transport=websocket`, hear);
  await seen.reach(0);
  return { ...seat, socket, heard, seen };
}

/** Both players join before either connects, or the two overwrite each other in the match's record. */
async function startMatch(url: string): Promise<{ match: string; players: Player[] }> {
  const { matchID: match } = await ask<{ matchID: string }>(url, 'create', { numPlayers: SEATS.length });
  const seats: Seat[] = [];
  for (const playerID of SEATS.map(String)) {
    const body = { playerID, playerName: `Player ${playerID}` };
    const { playerCredentials } = await ask<{ playerCredentials: string }>(url, `${match}/join`, body);
    seats.push({ playerID, credentials: playerCredentials });
  }
  const players: Player[] = [];
  for (const seat of seats) players.push(await connect(url, match, seat));
  return { match, players };
}

function tableFor(script: Script, match: string, players: readonly Player[]): Table {
  const notes = notesFor(script);
  return {
    script,
    // Its one move ends the turn, so the players take them alternately.
    async play(_, index, arrived) {
      const [mover, opponent] = [at(players, index % 2), at(players, 1 - (index % 2))];
      const { playerID, credentials } = mover;
      const payload = { type: 'write', args: [at(notes, index)], playerID, credentials };
      mover.socket.send(
        EVENT + JSON.stringify(['update', { type: 'MAKE_MOVE', payload }, index, match, playerID]),
      );
      await opponent.seen.reach(index + 1);
      arrived();
      await mover.seen.reach(index + 1);
    },
  };
}

/** As many moves as the scripts have, under rules that only keep the latest. */
export function boardgamePlayers(server: Child<Boardgame>, url: string): Side {
  let games: { readonly match: string; readonly players: Player[]; readonly table: Table }[] = [];
  return {
    async prepare(scripts) {
      games = [];
      for (const script of scripts) {
        const { match, players } = await startMatch(url);
        games.push({ match, players, table: tableFor(script, match, players) });
      }
    },

    work: (pace) =>
      playAll(
        games.map(({ table }) => table),
        pace,
      ),

    async check() {
      for (const { match, players, table } of games) {
        const notes = notesFor(table.script);
        assert.deepEqual(await server.call('storedNotes', match), notes);
        for (const { socket, heard } of players) {
          assert.deepEqual(heard, notes);
          socket.terminate();
        }
      }
    },
  };
}
