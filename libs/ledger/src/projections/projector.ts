import pg from 'pg';
import { lockCheckpoint, readCheckpoint, writeCheckpoint } from '../checkpoints';
import { readHead, readRange, type Sql } from '../event-store';
import { lagOf, type Lag } from '../lag';
import { Stopped, typesOf } from '../reactions';
import { inRecomputableTransaction } from '../recomputable-transaction';
import type { StoredEvent } from '../stream';
import { Turnstile } from '../turnstile';
import type { Projection } from './projection';
import { RowBatch } from './row-batch';

const LIVE = 'public';
const SHADOW = 'rebuild';
// Positions covered by one transaction. On the embedded database, everything else waits for it.
const STRIDE = 5_000;

/** The events from just past one position up to another. It may hold more types than a projection wants. */
export interface Run {
  readonly from: number;
  readonly until: number;
  readonly events: readonly StoredEvent[];
}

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
    /** Whether no other instance can move it. */
    private readonly alone: boolean,
  ) {
    this.types = typesOf(projection.reactions);
  }

  async reach(position: number): Promise<void> {
    while (this.reached < position) {
      await this.turnstile.pass(LIVE, async () => {
        if (this.reached >= position) return;
        try {
          // The embedded database's moves wait for the transaction, so the reading is done before it.
          const run =
            this.alone && this.reached > 0 ? await this.runFrom(this.pool, this.reached) : undefined;
          this.reached = await inRecomputableTransaction(this.pool, (sql) => this.step(sql, LIVE, run));
          this.stopped = null;
        } catch (error) {
          if (error instanceof Stopped) this.stopped = error;
          throw error;
        }
      });
    }
  }

  /** A step with events that have been read already, if they are the next. */
  async take(run: Run): Promise<void> {
    await inRecomputableTransaction(this.pool, (sql) => this.step(sql, LIVE, run));
  }

  /** Has the next `reach` look at the stored checkpoint. */
  doubt(): void {
    this.reached = 0;
  }

  lag(): Promise<Lag> {
    return lagOf(this.pool, this.projection, this.checkpoint(LIVE));
  }

  /** How far any instance has got with a rebuild, or 0. */
  rebuiltUntil(): Promise<number> {
    return readCheckpoint(this.pool, this.checkpoint(SHADOW));
  }

  /** A rebuild folds the whole ledger into copies of the tables, then swaps their rows in, so readers never see half a model. */
  async beginRebuild(): Promise<void> {
    const copies = this.projection.tables.map(
      (table) => `DROP TABLE IF EXISTS ${SHADOW}."${table}";
        CREATE TABLE ${SHADOW}."${table}" (LIKE ${LIVE}."${table}", PRIMARY KEY ("id"));`,
    );
    await inRecomputableTransaction(this.pool, async (sql) => {
      await writeCheckpoint(sql, this.checkpoint(SHADOW), 0);
      // Without the lock, two projections could both find the schema missing.
      await sql.query(`SELECT pg_advisory_xact_lock(hashtext('spellkeeper.rebuild'));
        CREATE SCHEMA IF NOT EXISTS ${SHADOW}; ${copies.join('')}`);
    });
  }

  async continueRebuild(run: Run): Promise<void> {
    await inRecomputableTransaction(this.pool, (sql) => this.step(sql, SHADOW, run));
  }

  async endRebuild(): Promise<void> {
    await inRecomputableTransaction(this.pool, (sql) => this.swap(sql));
    this.stopped = null;
  }

  private async swap(sql: Sql): Promise<void> {
    const live = await lockCheckpoint(sql, this.checkpoint(LIVE));
    let position = await this.step(sql, SHADOW);
    while (position < live) position = await this.step(sql, SHADOW);
    for (const table of this.projection.tables) {
      const [old, fresh] = [`${LIVE}."${table}" l`, `${SHADOW}."${table}" s`];
      // A row that is the same to the byte stays, which spares its indexes.
      await sql.query(`DELETE FROM ${old} WHERE NOT EXISTS (SELECT FROM ${fresh} WHERE s."id" = l."id" AND s *= l);
        INSERT INTO ${LIVE}."${table}" SELECT * FROM ${fresh} WHERE NOT EXISTS (SELECT FROM ${old} WHERE l."id" = s."id");
        DROP TABLE ${SHADOW}."${table}"`);
    }
    await writeCheckpoint(sql, this.checkpoint(LIVE), position);
    await sql.query('DELETE FROM "Checkpoint" WHERE "id" = $1', [this.checkpoint(SHADOW)]);
  }

  /** Applies the next run of events, and moves the checkpoint in the same transaction. */
  private async step(sql: Sql, schema: string, offered?: Run): Promise<number> {
    const from = await lockCheckpoint(sql, this.checkpoint(schema));
    // Another instance may be rebuilding too, and have moved the checkpoint.
    const { until, events } = offered?.from === from ? offered : await this.runFrom(sql, from);
    const batch = new RowBatch(this.projection, events);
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

  private async runFrom(sql: Sql, from: number): Promise<Run> {
    const until = Math.min(await readHead(sql), from + STRIDE);
    return { from, until, events: await readRange(sql, from, until, this.types) };
  }

  private checkpoint(schema: string): string {
    return `${schema === LIVE ? 'projection' : 'rebuild'}/${this.projection.name}`;
  }
}
