import { Injectable } from '@nestjs/common';
import type { Club as ClubRow, Prisma } from '@spellkeeper/database';
import { batchOne } from '../graphql/batch';
import type { Connection, PageArguments } from '../graphql/pagination';
import { Addresses } from './addresses';
import { ClubTables, type Named } from './club-tables';

export type Club = Named<ClubRow>;

@Injectable()
export class Clubs {
  readonly findByAddress: (address: string) => Promise<Club | null>;

  readonly find = batchOne(
    (ids) => this.tables.read(({ club }) => club.findMany({ where: { id: { in: ids } } })),
    ({ id }) => id,
  );

  constructor(
    private readonly tables: ClubTables,
    addresses: Addresses,
  ) {
    this.findByAddress = addresses.loader((where) => tables.read(({ club }) => club.findMany({ where })));
  }

  /** For an id that came from the ledger. */
  async load(id: string): Promise<Club> {
    const club = await this.find(id);
    if (!club) throw new Error(`There is no club ${id}.`);
    return club;
  }

  /** Oldest first. */
  runBy(secretary: string): Promise<Club[]> {
    return this.tables.read(({ club }) =>
      club.findMany({ where: { secretary }, orderBy: { position: 'asc' } }),
    );
  }

  list(page: PageArguments, where: Prisma.ClubWhereInput): Promise<Connection<Club>> {
    return this.tables.page(page, ({ club }, { before, take }) =>
      club.findMany({ where: { ...where, position: { lt: before } }, orderBy: { position: 'desc' }, take }),
    );
  }
}
