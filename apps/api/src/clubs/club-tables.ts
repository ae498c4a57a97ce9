import { Injectable } from '@nestjs/common';
import { Database, type PrismaClient } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { Names } from '../accounts/names';
import { paginate, type Connection, type PageArguments } from '../graphql/pagination';
import { clubsProjection } from './clubs.projection';

export type Named<Row> = Row & { readonly name: string };

const PAST_THE_END = 2 ** 31 - 1;

interface Slice {
  readonly before: number;
  readonly take: number;
}

/** The way to the read models of clubs and teams: up to date, and with their names. */
@Injectable()
export class ClubTables {
  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly names: Names,
  ) {
    projections.add(clubsProjection);
  }

  async read<Row extends { id: string }>(
    query: (prisma: PrismaClient) => Promise<Row[]>,
  ): Promise<Named<Row>[]> {
    await this.projections.caughtUp(clubsProjection);
    const rows = await query(this.database.prisma);
    return Promise.all(rows.map(async (row) => ({ ...row, name: await this.names.load(row.id) })));
  }

  /** The query gives rows from before a position, newest first. */
  page<Row extends { id: string; position: number }>(
    page: PageArguments,
    query: (prisma: PrismaClient, slice: Slice) => Promise<Row[]>,
  ): Promise<Connection<Named<Row>>> {
    return paginate<Named<Row>>(page, {
      fetch: (after, take) => this.read((prisma) => query(prisma, { before: after ?? PAST_THE_END, take })),
      placeOf: ({ position }) => position,
    });
  }
}
