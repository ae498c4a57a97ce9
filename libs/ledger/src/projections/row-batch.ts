import { Prisma } from '@spellkeeper/database';
import { changed } from '@spellkeeper/decider';
import pg from 'pg';
import type { Sql } from '../event-store';
import { describe, Stopped, typesOf } from '../reactions';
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

/** What a run of events does to a projection's rows. However long the run, a table costs four statements at most. */
export class RowBatch {
  private readonly changes = new Map<Table, Change[]>();

  constructor(
    private readonly projection: Projection,
    events: readonly StoredEvent[],
  ) {
    for (const table of projection.tables) this.changes.set(table, []);
    const byType = byEventType(projection.reactions);
    for (const stored of events) {
      const reactions = byType.get(stored.type);
      if (!reactions) continue;
      const rows = this.rowsFor(stored);
      this.guard(stored, () => reactions.forEach(({ react }) => react(stored, rows)));
    }
  }

  async write(sql: Sql, schema: string): Promise<void> {
    for (const [table, changes] of this.changes) {
      if (changes.length === 0) continue;
      const name = `"${schema}"."${table}"`;
      const loaded = await load(sql, name, changes);
      const rows = new Map<string, AnyRow | null>(loaded);
      for (const { id, cause, apply } of changes)
        this.guard(cause, () => rows.set(id, apply(rows.get(id) ?? null)));
      await save(sql, name, Object.keys(Prisma[`${table}ScalarFieldEnum`]), loaded, rows);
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
          return changed(row, typeof change === 'function' ? change(row as Row<typeof table>) : change);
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

function byEventType(reactions: Projection['reactions']): Map<string, Projection['reactions']> {
  return new Map(
    typesOf(reactions).map((type) => [type, reactions.filter(({ types }) => types.includes(type))]),
  );
}

async function load(sql: Sql, table: string, changes: readonly Change[]): Promise<Map<string, AnyRow>> {
  const needed = new Map<string, boolean>();
  for (const { id, needsRow } of changes) if (!needed.has(id)) needed.set(id, needsRow);
  const ids = [...needed.keys()].filter((id) => needed.get(id));
  if (ids.length === 0) return new Map();
  const { rows } = await sql.query<AnyRow>({
    text: `SELECT * FROM ${table} WHERE "id" = ANY($1)`,
    values: [ids],
    types,
  });
  return new Map(rows.map((row) => [String(row.id), row]));
}

/** Of a row that was loaded only what has changed is written, so a large column and its index are left alone. */
async function save(
  sql: Sql,
  table: string,
  allColumns: readonly string[],
  loaded: ReadonlyMap<string, AnyRow>,
  rows: ReadonlyMap<string, AnyRow | null>,
): Promise<void> {
  const [gone, put, updated]: [string[], AnyRow[], AnyRow[]] = [[], [], []];
  const columns = new Set<string>();
  for (const [id, row] of rows) {
    const before = loaded.get(id);
    if (!row) gone.push(id);
    else (before ? updated : put).push(row);
    if (row) for (const column in before) if (row[column] !== before[column]) columns.add(column);
  }
  const given = `json_populate_recordset(NULL::${table}, $1)`;
  if (gone.length > 0) await sql.query(`DELETE FROM ${table} WHERE "id" = ANY($1)`, [gone]);
  if (columns.size > 0) {
    const parts = updated.map((row) => Object.fromEntries(['id', ...columns].map((key) => [key, row[key]])));
    await sql.query(
      `UPDATE ${table} t SET ${copying([...columns], 'n')} FROM ${given} n WHERE t."id" = n."id"`,
      [JSON.stringify(parts)],
    );
  }
  if (put.length > 0) {
    const replacing = `ON CONFLICT ("id") DO UPDATE SET ${copying(allColumns, 'excluded')}`;
    await sql.query(`INSERT INTO ${table} SELECT * FROM ${given} ${replacing}`, [JSON.stringify(put)]);
  }
}

function copying(columns: readonly string[], source: string): string {
  return columns.map((column) => `"${column}" = ${source}."${column}"`).join();
}
