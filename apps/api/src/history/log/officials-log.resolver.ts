import { ResolveField, Resolver } from '@nestjs/graphql';
import { Database } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { paginate, type Connection, type PageArguments } from '../../graphql/pagination';
import type { SeasonNode } from '../../leagues/records/seasons';
import type { ActNode } from './act.resolver';
import { actsProjection, type ActRecord } from './acts.projection';

@Resolver('Season')
export class OfficialsLogResolver {
  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
  ) {
    projections.add(actsProjection);
  }

  @ResolveField()
  async officialsLog({ id, league }: SeasonNode, page: PageArguments): Promise<Connection<ActNode>> {
    await this.projections.caughtUp(actsProjection);
    return paginate(page, {
      fetch: async (after, take) => {
        const rows = await this.database.prisma.officialAct.findMany({
          where: { scope: { in: [id, league] }, ...(after !== null && { position: { lt: after } }) },
          orderBy: { position: 'desc' },
          take,
        });
        // Prisma types every JSON column alike; this one is only ever written by the projection.
        return rows.map(({ position, act }) => ({ ...(act as unknown as ActRecord), position, season: id }));
      },
      placeOf: ({ position }) => position,
    });
  }
}
