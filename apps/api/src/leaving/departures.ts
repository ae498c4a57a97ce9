import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { on, Projections, type Projection, type Rows } from '@spellkeeper/ledger';
import { batchOne } from '../graphql/batch';
import { departureStream } from './departure-stream';

const departuresProjection: Projection = {
  name: 'departures',
  tables: ['Departure'],
  reactions: [
    on(departureStream, {
      PersonLeft: ({ guestIds }, rows: Rows, { id }) =>
        rows.put('Departure', { id, guestIds: [...guestIds] }),
    }),
  ],
};

/** Knows who has been erased. */
@Injectable()
export class Departures {
  private readonly find = batchOne(
    async (ids) => {
      await this.caughtUp();
      return this.database.prisma.departure.findMany({ where: { id: { in: ids } } });
    },
    ({ id }) => id,
  );

  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
  ) {
    projections.add(departuresProjection);
  }

  async include(player: string | null): Promise<boolean> {
    return player !== null && (await this.find(player)) !== null;
  }

  async count(): Promise<number> {
    await this.caughtUp();
    return this.database.prisma.departure.count();
  }

  caughtUp(): Promise<void> {
    return this.projections.caughtUp(departuresProjection);
  }
}
