import assert from 'node:assert/strict';
import type { PostgresEventStore } from '@event-driven-io/emmett-postgresql';
import { decideGame, isHostEvent, type Game, type GameEvent } from '@spellkeeper/game';
import { hostEvents } from '@spellkeeper/game/schema';
import type { Pool } from 'pg';
import { kindOf } from '../../../apps/api/src/games/game-kinds';
import { gameStream } from '../../../apps/api/src/games/game-stream';
import { offer } from '../child';
import { CONNECTIONS, type Emmett, type EmmettTask } from '../peer-processes';
import { assertHistory, eventsOf, historyOf, type Script } from '../script';
import { playAll, type Table } from '../side';
import { requirePeer } from './require-peer';

const pg: typeof import('pg') = requirePeer('pg');
const { rawSql, sql }: typeof import('@event-driven-io/dumbo') = requirePeer('@event-driven-io/dumbo');
const { CommandHandler }: typeof import('@event-driven-io/emmett') = requirePeer('@event-driven-io/emmett');
const postgres: typeof import('@event-driven-io/emmett-postgresql') = requirePeer(
  '@event-driven-io/emmett-postgresql',
);

const REBUILD_BATCH = 1_000;

type Wrapped = { readonly type: string; readonly data: Record<string, unknown> };

const wrap = ({ type, ...data }: GameEvent): Wrapped => ({ type, data });
const unwrap = ({ type, data }: Wrapped): GameEvent => ({ type, ...data });

const UPSERT = `INSERT INTO games VALUES (%L, 1, %L)
  ON CONFLICT (id) DO UPDATE SET events = games.events + 1, summary = games.summary || excluded.summary`;

/** It reads the same events as our list of games, in Emmett's quickest way: one statement each, with no read. */
const games = postgres.postgreSQLRawBatchSQLProjection<Wrapped>({
  name: 'games',
  canHandle: Object.keys(hostEvents),
  init: () => rawSql('CREATE TABLE IF NOT EXISTS games (id text PRIMARY KEY, events int, summary jsonb)'),
  // Inline, it is given every event of an append that has one which it can handle.
  evolve: (events) =>
    events
      .filter(({ type }) => type in hostEvents)
      .map((event) => sql(UPSERT, Object(event).metadata.streamName, JSON.stringify(event.data))),
});

const handle = CommandHandler<Game | null, Wrapped>({
  initialState: () => null,
  evolve: (game, event) => gameStream.evolve(game, unwrap(event)),
});

let connectionString: string;
let task: EmmettTask;
let pool: Pool;
let store: PostgresEventStore;
let scripts: readonly Script[] = [];
let eventsStored = 0;

function commandsTable(script: Script): Table {
  const { id, seed, terms } = script;
  const wordLists = kindOf(terms.rules).wordLists(null);
  return {
    script,
    async play({ seat, step, move }, _, arrived) {
      await handle(store, id, (game) => {
        assert(game);
        // The script's clocks were started when it was worked out, so time stands still at that.
        const context = { now: game.summary.createdAt, seed, wordLists, outages: [] };
        return eventsOf(decideGame(game, { type: 'MakeMove', by: seat, step, move }, context)).map(wrap);
      });
      arrived();
    },
  };
}

function appendsTable(script: Script): Table {
  let version = BigInt(script.opening.length);
  return {
    script,
    async play({ events }, _, arrived) {
      const appended = await store.appendToStream(script.id, events.map(wrap), {
        expectedStreamVersion: version,
      });
      version = appended.nextExpectedStreamVersion;
      arrived();
    },
  };
}

async function rebuild(): Promise<void> {
  await pool.query('DROP TABLE IF EXISTS games');
  const consumer = postgres.rebuildPostgreSQLProjections({
    connectionString,
    // A name of its own, so that it starts from the beginning.
    processorId: `games-${eventsStored}`,
    projection: { ...games, name: `games-${eventsStored}` },
    pulling: { batchSize: REBUILD_BATCH, pullingFrequencyInMs: 0 },
  });
  await consumer.start();
  await consumer.close();
}

offer<Emmett>({
  async start(database, chosen) {
    [connectionString, task] = [database, chosen];
    pool = new pg.Pool({ connectionString, max: CONNECTIONS });
    store = postgres.getPostgreSQLEventStore(connectionString, {
      connectionOptions: { pool },
      projections: task === 'commands' ? [{ type: 'inline', projection: games }] : [],
    });
    await store.schema.migrate();
  },

  // One at a time, since Emmett's rebuild loses some of the events that were written at once.
  async prepare(given) {
    scripts = given;
    for (const script of scripts) {
      const events = task === 'rebuild' ? historyOf(script) : script.opening;
      await store.appendToStream(script.id, events.map(wrap));
      eventsStored += events.length;
    }
  },

  async work(pace) {
    if (task !== 'rebuild')
      return playAll(scripts.map(task === 'commands' ? commandsTable : appendsTable), pace);
    await rebuild();
    return { count: eventsStored, waits: [] };
  },

  async check() {
    for (const script of scripts) {
      assertHistory(script, (await store.readStream<Wrapped>(script.id)).events.map(unwrap));
      if (task === 'appends') continue;
      const { rows } = await pool.query('SELECT events FROM games WHERE id = $1', [script.id]);
      assert.deepEqual(rows, [{ events: historyOf(script).filter(isHostEvent).length }]);
    }
  },
});
