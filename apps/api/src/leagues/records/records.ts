import type { BodyOf, BySide, FixtureResult, LineUp, Settings } from '@spellkeeper/competition';
import type { Row, Rows } from '@spellkeeper/ledger';

// The rows of this area's read models, with the types that Prisma cannot give to JSON columns.

type With<Base, Columns> = Omit<Base, keyof Columns> & Columns;

export type SeasonRecord = With<
  Row<'Season'>,
  {
    settings: Settings;
    ending: BodyOf<'SeasonEnded'> | null;
  }
>;

export interface CallRecord extends BodyOf<'LineUpsCalled'> {
  readonly handedIn: BySide<boolean>;
  readonly closed: BySide<LineUp> | null;
}

export type FixtureRecord = With<
  Row<'Fixture'>,
  {
    /** One is withdrawn when its season goes back to set-up. */
    standing: 'counts' | 'called-off' | 'set-aside' | 'withdrawn';
    duty: With<Omit<BodyOf<'ModeratorAssigned'>, 'fixture'>, { player: string | null }>;
    calls: CallRecord[];
    result: FixtureResult | null;
  }
>;

export type BoardRecord = With<Row<'Board'>, { result: Omit<BodyOf<'BoardDecided'>, 'board'> | null }>;

interface Records {
  Season: SeasonRecord;
  Fixture: FixtureRecord;
  Board: BoardRecord;
}

// The casts below are sound because nothing else writes these tables.

export function asRecords<Table extends keyof Records>(_: Table, rows: Row<Table>[]): Records[Table][] {
  return rows as unknown as Records[Table][];
}

export function put<Table extends keyof Records>(rows: Rows, table: Table, record: Records[Table]): void {
  rows.put(table, record as unknown as Row<Table>);
}

export function update<Table extends keyof Records>(
  rows: Rows,
  table: Table,
  id: string,
  change: (record: Records[Table]) => Partial<Records[Table]>,
): void {
  rows.update(table, id, change as unknown as (row: Row<Table>) => Partial<Row<Table>>);
}

/** Its result is the season's own, since a fixture counts its revisions from 1. Any line-ups and boards mean nothing. */
export function isWalkover({ result, revision }: FixtureRecord): boolean {
  return result !== null && revision === 0;
}

export function isCancelled({ standing }: FixtureRecord): boolean {
  return standing === 'called-off' || standing === 'withdrawn';
}
