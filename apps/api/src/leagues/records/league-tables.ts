import { Injectable } from '@nestjs/common';
import { Database, type PrismaClient } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { leaguesProjection } from './leagues.projection';

/** The way to this area's read models, which are brought up to date first. */
@Injectable()
export class LeagueTables {
  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
  ) {
    projections.add(leaguesProjection);
  }

  async read<Result>(query: (prisma: PrismaClient) => Promise<Result>): Promise<Result> {
    await this.projections.caughtUp(leaguesProjection);
    return query(this.database.prisma);
  }
}

/** For an id that came from the ledger or from another row. */
export async function known<Found>(finding: Promise<Found | null>): Promise<Found> {
  const found = await finding;
  if (found === null) throw new Error('A read model lacks a row that another refers to.');
  return found;
}
