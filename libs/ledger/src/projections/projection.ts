import type { Prisma } from '@spellkeeper/database';
import type { Reaction } from '../reactions';

export type Table = Prisma.ModelName;
export type Row<Name extends Table> = Prisma.TypeMap['model'][Name]['payload']['scalars'];

/** All that a projection can do. Every read model has a text column `id` as its key. */
export interface Rows {
  /** Adds a row, or replaces the one with its id. */
  put<Name extends Table>(table: Name, row: Row<Name>): void;
  /** Changes a row that must exist. */
  update<Name extends Table>(
    table: Name,
    id: string,
    change: Partial<Row<Name>> | ((row: Row<Name>) => Partial<Row<Name>>),
  ): void;
  remove(table: Table, id: string): void;
}

/** Turns events into the rows of its own tables. Its handlers are synchronous, so it can have no side effects. */
export interface Projection {
  readonly name: string;
  readonly tables: readonly Table[];
  readonly reactions: readonly Reaction<Rows>[];
}
