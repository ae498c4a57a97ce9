import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { batchOne } from '../graphql/batch';

/** Reads what commands have stored with `keepSecret`. */
@Injectable()
export class Secrets {
  private readonly find = batchOne(
    (ids) => this.database.prisma.secret.findMany({ where: { id: { in: ids } } }),
    ({ id }) => id,
  );

  constructor(private readonly database: Database) {}

  async load(id: string): Promise<string | null> {
    return (await this.find(id))?.value ?? null;
  }
}
