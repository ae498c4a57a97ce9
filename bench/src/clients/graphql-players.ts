import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { at } from '@spellkeeper/decider';
import type { GameEvent } from '@spellkeeper/game';
import type WebSocket from 'ws';
import type { Child } from '../child';
import type { Playable } from '../games/playable';
import type { Spellkeeper } from '../ours/spellkeeper';
import { assertHistory, type Script } from '../script';
import { playAll, type Side, type Table } from '../side';
import { post } from './post';
import { Progress } from './progress';
import { openSocket } from './socket';

// These ask for what the site asks for.
const HAPPENING = `fragment Happening on GameEvent {
  version type body at schemaVersion commandId commandName sender salt sealedDigest hash
}`;
const ANSWER = `fragment GameAnswer on GameCommandResult {
  __typename ... on GameReceipt { version } ... on Refusal { message }
}`;
const UPDATES = `subscription GameUpdates($game: ID!, $after: Int!) {
  gameUpdates(game: $game, after: $after) { now events { ...Happening } }
} ${HAPPENING}`;

interface Happening {
  readonly version: number;
  readonly type: string;
  readonly body: object;
}

interface Message {
  readonly type: string;
  readonly payload?: {
    readonly data?: Record<string, { readonly events?: Happening[]; readonly version?: number }>;
  };
}

interface Guest {
  readonly id: string;
  readonly cookie: string;
}

interface Player {
  readonly socket: WebSocket;
  readonly heard: Happening[];
  /** The version that the subscription has reached, and the one that the latest receipt gave. */
  readonly seen: Progress;
  readonly answered: Progress;
}

async function signIn(url: string): Promise<Guest> {
  const { headers } = await post(`${url}/api/auth/sign-in/anonymous`, {});
  const cookie = headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const response = await post(`${url}/graphql`, { query: '{ viewer { player { id } } }' }, cookie);
  const { data } = (await response.json()) as { data: { viewer: { player: { id: string } } } };
  return { id: data.viewer.player.id, cookie };
}

function operate(socket: WebSocket, id: string, query: string, variables: object): void {
  socket.send(JSON.stringify({ type: 'subscribe', id, payload: { query, variables } }));
}

async function connect(url: string, cookie: string | undefined, script: Script): Promise<Player> {
  const heard: Happening[] = [];
  const [seen, answered] = [new Progress(), new Progress()];

  function hear(text: string, socket: WebSocket): void {
    const { type, payload }: Message = JSON.parse(text);
    if (type === 'connection_ack') return operate(socket, 'updates', UPDATES, { game: script.id, after: 0 });
    if (type === 'complete') return;
    const { events, version } = Object.values(payload?.data ?? {})[0] ?? {};
    if (version !== undefined) return answered.advance(version);
    if (!events) throw new Error(`The server said ${text}`);
    heard.push(...events);
    seen.advance(at(events, events.length - 1).version);
  }

  const socket = await openSocket(`${url}/graphql`, hear, { protocol: 'graphql-transport-ws', cookie });
  socket.send(JSON.stringify({ type: 'connection_init' }));
  await seen.reach(script.opening.length);
  return { socket, heard, seen, answered };
}

function tableFor(playables: readonly Playable[], script: Script, players: readonly Player[]): Table {
  const playable = playables.find(({ rules }) => rules === script.terms.rules);
  assert(playable);
  let version = script.opening.length;
  return {
    script,
    async play({ seat, step, move, events }, _, arrived) {
      const mover = at(players, seat);
      const { mutation, variables } = playable.request(move);
      const common = { commandId: randomUUID(), game: script.id, step };
      operate(mover.socket, randomUUID(), `${mutation} ${ANSWER}`, { ...common, ...variables });
      version += events.length;
      for (const opponent of players) if (opponent !== mover) await opponent.seen.reach(version);
      arrived();
      await mover.answered.reach(version);
      await mover.seen.reach(version);
    },
  };
}

/** Each player is a guest with a session and a socket of their own, who follows the game and sends moves over it. Spectators follow it in the same way, signed out. */
export function graphqlPlayers(
  server: Child<Spellkeeper>,
  url: string,
  playables: readonly Playable[],
  spectators = 0,
): Side {
  let games: { readonly script: Script; readonly players: Player[] }[] = [];
  return {
    async prepare(scripts) {
      const guests: Guest[][] = [];
      for (const { values } of scripts) guests.push(await Promise.all(values.map(() => signIn(url))));
      const ids = guests.map((seated) => seated.map(({ id }) => id));
      await server.call('startGames', scripts, ids);
      games = [];
      for (const [place, script] of scripts.entries()) {
        const players = await Promise.all(
          at(guests, place).map((guest) => connect(url, guest.cookie, script)),
        );
        const audience = Array.from({ length: spectators }, () => connect(url, undefined, script));
        games.push({ script, players: [...players, ...(await Promise.all(audience))] });
      }
    },

    async work(pace) {
      const tables = games.map(({ script, players }) => tableFor(playables, script, players));
      const work = await playAll(tables, pace);
      await server.call('catchUp');
      return work;
    },

    async check() {
      await server.call('check');
      for (const { script, players } of games) {
        for (const { socket, heard } of players) {
          assert(heard.every(({ version }, index) => version === index + 1));
          const events = heard.map(({ type, body }): GameEvent => ({ type, ...body }));
          assertHistory(script, events, 'player');
          socket.terminate();
        }
      }
    },
  };
}
