import { Injectable } from '@nestjs/common';
import { commitTo } from '@spellkeeper/chance';
import { Database } from '@spellkeeper/database';
import type { Transaction } from '@spellkeeper/ledger';
import { LRUCache } from 'lru-cache';
import { batchOne } from '../graphql/batch';

/** Secret seeds, found by the commitment that the ledger holds. */
@Injectable()
export class Seeds {
  private readonly known = new LRUCache<string, string>({ max: 50_000 });
  private readonly load = batchOne(
    (ids) => this.database.prisma.secret.findMany({ where: { id: { in: ids } } }),
    ({ id }) => id,
  );

  constructor(private readonly database: Database) {}

  keep(transaction: Transaction, seed: string): void {
    const commitment = commitTo(seed);
    transaction.keepSecret(`seed/${commitment}`, seed);
    this.known.set(commitment, seed);
  }

  async behind(commitment: string): Promise<string> {
    const seed = this.known.get(commitment) ?? (await this.load(`seed/${commitment}`))?.value;
    if (seed === undefined) throw new Error(`The seed behind the commitment ${commitment} is missing.`);
    this.known.set(commitment, seed);
    return seed;
  }
}
