import pg from 'pg';
import { lockCheckpoint, readCheckpoint, writeCheckpoint } from '../checkpoints';
import { readHead, readRange, type Sql } from '../event-store';
import { lagOf, type Lag } from '../lag';
import { Stopped, typesOf } from '../reactions';
import { inRecomputableTransaction } from '../recomputable-transaction';
import { Turnstile } from '../turnstile';
import type { Projection } from './projection';
import { RowBatch } from './row-batch';

const LIVE = 'public';
const SHADOW = 'rebuild';
// Positions covered by one transaction. On the embedded database, everything else waits for it.
const STRIDE = 5_000;
// A rebuild has the embedded database to itself, and a longer run rewrites each row fewer times.
const REBUILD_STRIDE = 20_000;

/** Keeps one projection's tables in step with the ledger. Any number of instances may do so at once. */
export class Projector {
  readonly types: readonly string[];
  /** Why it can go no further, if it cannot. */
  stopped: Stopped | null = null;
  private reached = 0;
  private readonly turnstile = new Turnstile();

  constructor(
    private readonly pool: pg.Pool,
    readonly projection: Projection,
  ) {
    this.types = typesOf(projection.reactions);
  }

  async reach(position: number): Promise<void> {
    while (this.reached < position) {
      await this.turnstile.pass(LIVE, async () => {
        if (this.reached >= position) return;
        try {
          this.reached = await inRecomputableTransaction(this.pool, (sql) => this.step(sql, LIVE));
          this.stopped = null;
        } catch (error) {
          if (error instanceof Stopped) this.stopped = error;
          throw error;
        }
      });
    }
  }

  lag(): Promise<Lag> {
    return lagOf(this.pool, this.projection, this.checkpoint(LIVE));
  }

  /** How far any instance has got with a rebuild, or 0. */
  rebuiltUntil(): Promise<number> {
    return readCheckpoint(this.pool, this.checkpoint(SHADOW));
  }

  /** Folds the whole ledger into copies of the tables, then swaps their rows in, so readers never see half a model. */
  async rebuild(onProgress: (position: number, head: number) => void): Promise<void> {
    const { tables } = this.projection;
    await inRecomputableTransaction(this.pool, async (sql) => {
      await writeCheckpoint(sql, this.checkpoint(SHADOW), 0);
      // Without the lock, two projections could both find the schema missing.
      await sql.query(`SELECT pg_advisory_xact_lock(hashtext('spellkeeper.rebuild'));
        CREATE SCHEMA IF NOT EXISTS ${SHADOW}`);
      for (const table of tables) {
        await sql.query(`DROP TABLE IF EXISTS ${SHADOW}."${table}";
          CREATE TABLE ${SHADOW}."${table}" (LIKE ${LIVE}."${table}" INCLUDING ALL)`);
      }
    });
    const head = await readHead(this.pool);
    for (let position = 0; position < head; onProgress(Math.min(position, head), head)) {
      position = await inRecomputableTransaction(this.pool, (sql) => this.step(sql, SHADOW));
    }
    await inRecomputableTransaction(this.pool, (sql) => this.swap(sql));
    this.stopped = null;
  }

  private async swap(sql: Sql): Promise<void> {
    const live = await lockCheckpoint(sql, this.checkpoint(LIVE));
    let position = await this.step(sql, SHADOW);
    while (position < live) position = await this.step(sql, SHADOW);
    for (const table of this.projection.tables) {
      await sql.query(`DELETE FROM ${LIVE}."${table}";
        INSERT INTO ${LIVE}."${table}" SELECT * FROM ${SHADOW}."${table}";
        DROP TABLE ${SHADOW}."${table}"`);
    }
    await writeCheckpoint(sql, this.checkpoint(LIVE), position);
    await sql.query('DELETE FROM "Checkpoint" WHERE "id" = $1', [this.checkpoint(SHADOW)]);
  }

  /** Applies the next run of events, and moves the checkpoint in the same transaction. */
  private async step(sql: Sql, schema: string): Promise<number> {
    const from = await lockCheckpoint(sql, this.checkpoint(schema));
    const until = Math.min(await readHead(sql), from + (schema === LIVE ? STRIDE : REBUILD_STRIDE));
    const batch = new RowBatch(this.projection, await readRange(sql, from, until, this.types));
    try {
      await batch.write(sql, schema);
    } catch (error) {
      // SQLSTATE classes 22 and 23: the rows themselves are at fault, so trying again will not help.
      if (!(error instanceof pg.DatabaseError && /^2[23]/.test(error.code ?? ''))) throw error;
      throw new Stopped(
        `The ${this.projection.name} projection`,
        `one of events ${from + 1} to ${until}`,
        error,
      );
    }
    await writeCheckpoint(sql, this.checkpoint(schema), until);
    return until;
  }

  private checkpoint(schema: string): string {
    return `${schema === LIVE ? 'projection' : 'rebuild'}/${this.projection.name}`;
  }
}
