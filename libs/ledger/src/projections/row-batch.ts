import pg from 'pg';
import type { Sql } from '../event-store';
import { describe, Stopped } from '../reactions';
import type { StoredEvent } from '../stream';
import type { Projection, Row, Rows, Table } from './projection';

type AnyRow = Record<string, unknown>;

interface Change {
  readonly id: string;
  readonly cause: StoredEvent;
  readonly needsRow: boolean;
  apply(row: AnyRow | null): AnyRow | null;
}

// Prisma keeps times in UTC with no zone, which `pg` would read as local.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMP, (text) => new Date(`${text.replace(' ', 'T')}Z`));

/** What a run of events does to a projection's rows. However long the run, a table costs three statements at most. */
export class RowBatch {
  private readonly changes = new Map<Table, Change[]>();

  constructor(
    private readonly projection: Projection,
    events: readonly StoredEvent[],
  ) {
    for (const table of projection.tables) this.changes.set(table, []);
    for (const stored of events) {
      const rows = this.rowsFor(stored);
      this.guard(stored, () => projection.reactions.forEach(({ react }) => react(stored, rows)));
    }
  }

  async write(sql: Sql, schema: string): Promise<void> {
    for (const [table, changes] of this.changes) {
      if (changes.length === 0) continue;
      const name = `"${schema}"."${table}"`;
      const rows = await load(sql, name, changes);
      for (const { id, cause, apply } of changes)
        this.guard(cause, () => rows.set(id, apply(rows.get(id) ?? null)));
      await save(sql, name, rows);
    }
  }

  private rowsFor(cause: StoredEvent): Rows {
    const add = (table: Table, id: string, needsRow: boolean, apply: Change['apply']): void => {
      const changes = this.changes.get(table);
      if (!changes) throw new Error(`${table} is not one of its tables.`);
      changes.push({ id, cause, needsRow, apply });
    };
    return {
      put: (table, row) => add(table, String((row as AnyRow).id), false, () => row),
      remove: (table, id) => add(table, id, false, () => null),
      update: (table, id, change) =>
        add(table, id, true, (row) => {
          if (!row) throw new Error(`${table} has no row ${id}.`);
          return { ...row, ...(typeof change === 'function' ? change(row as Row<typeof table>) : change) };
        }),
    };
  }

  private guard(cause: StoredEvent, action: () => unknown): void {
    try {
      action();
    } catch (error) {
      throw new Stopped(`The ${this.projection.name} projection`, describe(cause), error);
    }
  }
}

async function load(
  sql: Sql,
  table: string,
  changes: readonly Change[],
): Promise<Map<string, AnyRow | null>> {
  const firstChanges = new Map(changes.toReversed().map((change) => [change.id, change]));
  const ids = [...firstChanges.values()].filter(({ needsRow }) => needsRow).map(({ id }) => id);
  if (ids.length === 0) return new Map();
  const { rows } = await sql.query<AnyRow>({
    text: `SELECT * FROM ${table} WHERE "id" = ANY($1)`,
    values: [ids],
    types,
  });
  return new Map(rows.map((row) => [String(row.id), row]));
}

async function save(sql: Sql, table: string, rows: Map<string, AnyRow | null>): Promise<void> {
  await sql.query(`DELETE FROM ${table} WHERE "id" = ANY($1)`, [[...rows.keys()]]);
  const kept = [...rows.values()].filter((row) => row !== null);
  await sql.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [
    JSON.stringify(kept),
  ]);
}
