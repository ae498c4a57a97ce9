import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { batchOne } from '../graphql/batch';

/** What people wrote, such as reasons, of which events hold only a salted hash. */
@Injectable()
export class Prose {
  private readonly find = batchOne(
    (hashes) => this.database.prisma.prose.findMany({ where: { hash: { in: hashes } } }),
    ({ hash }) => hash,
  );

  constructor(private readonly database: Database) {}

  /** Null once it has been erased. */
  async load(hash: string): Promise<string | null> {
    return (await this.find(hash))?.text ?? null;
  }
}
