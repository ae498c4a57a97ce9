import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { CommandBus } from '@nestjs/cqrs';
import { startServer, type RunningServer } from '@spellkeeper/api';
import { Database, type DatabaseLocation } from '@spellkeeper/database';
import { at } from '@spellkeeper/decider';
import { Ledger, Projections, readEvent } from '@spellkeeper/ledger';
import { GameCommand, type GameRequest } from '../../../apps/api/src/games/game-command';
import { GameMaker } from '../../../apps/api/src/games/game-maker';
import { gameStream } from '../../../apps/api/src/games/game-stream';
import { summaryIn } from '../../../apps/api/src/games/games.projection';
import { SYSTEM, type Actor } from '../../../apps/api/src/policy/actor';
import { offer } from '../child';
import { assertHistory, eventsOf, gameAfter, type Script } from '../script';
import { playAll, type Pace, type Table, type Work } from '../side';
import { skipBacklog, startSearching } from './searching';

let server: RunningServer;
let commands: CommandBus;
let tables: Table[] = [];
let stopSearching: (() => Promise<void>) | undefined;

async function send(actor: Actor, game: string, request: GameRequest): Promise<void> {
  const command = new GameCommand({ actor, commandId: randomUUID() }, game, request);
  eventsOf(await commands.execute(command));
}

/** Only a sample game's seed may be chosen. It is played like any other. */
async function seat(script: Script, players: readonly string[]): Promise<Table> {
  const { id, terms, seed, values } = script;
  const seats = players.map((player, side) => ({ side, player }));
  const game = { ...terms, seats, seed, sample: true, creator: null, board: null };
  const header = { id, name: 'CreateFriendly', sender: SYSTEM.id };
  const maker = server.get(GameMaker);
  eventsOf(await server.get(Ledger).execute(header, gameStream, id, (_, draft) => maker.decide(draft, game)));

  const actors = players.map((player): Actor => ({ id: player, playerIds: [player], roles: ['guest'] }));
  for (const [seat, value] of values.entries()) await send(at(actors, seat), id, { type: 'JoinGame', value });
  return {
    script,
    play: ({ seat, step, move }, _, arrived) =>
      send(at(actors, seat), id, { type: 'MakeMove', step, move }).then(arrived),
  };
}

/** The whole server but the site, with its jobs, clocks and projections running. */
const spellkeeper = {
  async start(database: DatabaseLocation): Promise<string> {
    server = await startServer({ database, host: '127.0.0.1', port: 0, demo: false, site: 'none' });
    commands = server.get(CommandBus);
    return server.url;
  },

  /** `players` are by game, then by seat. */
  async startGames(scripts: readonly Script[], players: readonly (readonly string[])[]): Promise<void> {
    tables = await Promise.all(scripts.map((script, place) => seat(script, at(players, place))));
    await spellkeeper.catchUp();
  },

  async playCommands(pace: Pace): Promise<Work> {
    const work = await playAll(tables, pace);
    await spellkeeper.catchUp();
    return work;
  },

  catchUp: (): Promise<void> => server.get(Projections).caughtUp(),

  async search(): Promise<void> {
    stopSearching = await startSearching(server);
  },

  async emptyReadModel(): Promise<void> {
    await server.get(Database).prisma.game.deleteMany();
  },

  async rebuild(): Promise<Work> {
    await server.get(Projections).rebuild();
    return { count: await server.get(Ledger).head(), waits: [] };
  },

  /** Reads the read model first, and as it stands, so that one which lagged when the clock stopped is caught. */
  async check(): Promise<void> {
    const rows = await server.get(Database).prisma.game.findMany();
    await stopSearching?.();
    await skipBacklog(server);
    const summaries = new Map(rows.map((row) => [row.id, summaryIn(row)]));
    for (const { script } of tables) {
      const stored = await server.get(Ledger).history(gameStream, script.id);
      const events = stored.map((event) => readEvent(gameStream, event));
      assertHistory(script, events);
      assert.deepEqual(summaries.get(script.id), gameAfter(null, events).summary);
    }
  },

  stop: (): Promise<void> => server.close(),
};

export type Spellkeeper = typeof spellkeeper;

offer(spellkeeper);
