import { at } from '@spellkeeper/decider';
import { readCheckpoint } from './checkpoints';
import type { Sql } from './event-store';
import { typesOf, type Reaction } from './reactions';

/** How far a projection or process is behind the ledger, counting only the events that it reads. */
export interface Lag {
  readonly name: string;
  readonly events: number;
  /** How long the oldest of them has waited. */
  readonly seconds: number;
}

interface Reader {
  readonly name: string;
  readonly reactions: readonly Reaction<never>[];
}

export async function lagOf(sql: Sql, { name, reactions }: Reader, checkpoint: string): Promise<Lag> {
  const { rows } = await sql.query<{ events: number; oldest: number | null }>(
    `SELECT count(*)::int AS events, min("at")::float8 AS oldest FROM "Event" WHERE "position" > $1 AND "type" = ANY($2)`,
    [await readCheckpoint(sql, checkpoint), typesOf(reactions)],
  );
  const { events, oldest } = at(rows, 0);
  return { name, events, seconds: oldest === null ? 0 : Math.max(0, Date.now() - oldest) / 1000 };
}
