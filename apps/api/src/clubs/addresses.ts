import { Injectable } from '@nestjs/common';
import { Names } from '../accounts/names';
import { batchOne } from '../graphql/batch';
import { addressId, digestOf } from './address';

interface Addressed {
  OR: [{ addressDigest: { in: string[] } }, { id: { in: string[] } }];
}

/** The addresses of clubs and leagues. One whose address has been erased lives at its id, and nothing lives at the old one. */
@Injectable()
export class Addresses {
  constructor(private readonly names: Names) {}

  async of(owner: string): Promise<string> {
    return (await this.names.find(addressId(owner))) ?? owner;
  }

  /** Makes a loader by address from a query of clubs or of leagues. */
  loader<Row extends { id: string }>(
    list: (where: Addressed) => Promise<Row[]>,
  ): (address: string) => Promise<Row | null> {
    const find = batchOne(
      async (asked) => {
        const rows = await list({
          OR: [{ addressDigest: { in: asked.map(digestOf) } }, { id: { in: asked } }],
        });
        return Promise.all(rows.map(async (row) => ({ row, address: await this.of(row.id) })));
      },
      ({ address }) => address,
    );
    return async (address) => (await find(address))?.row ?? null;
  }
}
