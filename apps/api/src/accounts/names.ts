import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { batchOne } from '../graphql/batch';

/** The names of people, bots, teams, clubs, leagues and venues, which events leave out. */
@Injectable()
export class Names {
  private readonly rows = batchOne(
    (ids) => this.database.prisma.name.findMany({ where: { id: { in: ids } } }),
    ({ id }) => id,
  );

  constructor(private readonly database: Database) {}

  /** An id stays in the ledger for ever, but its name can be erased. */
  async load(id: string): Promise<string> {
    return (await this.find(id)) ?? 'Unnamed';
  }

  async find(id: string): Promise<string | null> {
    return (await this.rows(id))?.value ?? null;
  }
}
