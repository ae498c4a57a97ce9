import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { batchOne } from '../graphql/batch';

/** The names of people, bots, teams, clubs and leagues, which events leave out. */
@Injectable()
export class Names {
  private readonly find = batchOne(
    (ids) => this.database.prisma.name.findMany({ where: { id: { in: ids } } }),
    ({ id }) => id,
  );

  constructor(private readonly database: Database) {}

  /** An id stays in the ledger for ever, but its name can be erased. */
  async load(id: string): Promise<string> {
    return (await this.find(id))?.value ?? 'Unnamed';
  }
}
