import type { Cell, Sheet } from '@spellkeeper/sheets/writing';

/** Each heading, with what goes under it. */
export type Columns<Row> = Readonly<Record<string, (row: Row) => Cell | undefined>>;

export function sheetOf<Row>(name: string, columns: Columns<Row>, rows: readonly Row[]): Sheet {
  const cells = Object.values(columns);
  return {
    name,
    headings: Object.keys(columns),
    rows: rows.map((row) => cells.map((cell) => cell(row) ?? null)),
  };
}

/** Names by id, for everyone and everything that a sheet mentions. */
export type NameOf = (id: string) => string;
