import { Injectable } from '@nestjs/common';
import { SIDES } from '@spellkeeper/competition';
import type { Prisma } from '@spellkeeper/database';
import { batchMany, batchOne } from '../../graphql/batch';
import { fixtureId } from '../ids';
import { known, LeagueTables } from './league-tables';
import { asRecords, isCancelled, isWalkover, type BoardRecord, type FixtureRecord } from './records';

const NOT_WITHDRAWN = { standing: { not: 'withdrawn' } } as const;

/** Finds fixtures and their boards. Lists are in playing order. */
@Injectable()
export class Fixtures {
  readonly find = batchOne(
    (ids) => this.list({ id: { in: ids } }),
    ({ id }) => id,
  );

  readonly ofSeason = batchMany(
    (seasons) => this.list({ season: { in: seasons }, ...NOT_WITHDRAWN }),
    ({ season }) => season,
  );

  readonly board = batchOne(
    (ids) => this.listBoards({ id: { in: ids } }),
    ({ id }) => id,
  );

  readonly boards = batchMany(
    (fixtures) => this.listBoards({ fixture: { in: fixtures } }),
    ({ fixture }) => fixture,
  );

  private readonly appearances = batchMany(
    async (teams) => {
      const fixtures = await this.list({
        OR: [{ home: { in: teams } }, { away: { in: teams } }],
        ...NOT_WITHDRAWN,
      });
      return fixtures.flatMap((fixture) => SIDES.map((side) => ({ team: fixture[side], fixture })));
    },
    ({ team }) => team,
  );

  constructor(private readonly tables: LeagueTables) {}

  load(id: string): Promise<FixtureRecord> {
    return known(this.find(id));
  }

  numbered(season: string, fixtures: readonly { readonly number: number }[]): Promise<FixtureRecord[]> {
    return Promise.all(fixtures.map(({ number }) => this.load(fixtureId(season, number))));
  }

  /** Without pairings that were drawn again or struck, which would only get in the way. */
  async ofTeam(team: string): Promise<FixtureRecord[]> {
    const fixtures = (await this.appearances(team)).map(({ fixture }) => fixture);
    return fixtures.filter(({ standing, playOff }) => standing !== 'called-off' || playOff);
  }

  awaitingLineUps(teams: string[]): Promise<FixtureRecord[]> {
    return this.list({ awaited: { hasSome: teams } });
  }

  awaitingAnyLineUp(): Promise<FixtureRecord[]> {
    return this.list({ awaited: { isEmpty: false } });
  }

  moderatedBy(player: string): Promise<FixtureRecord[]> {
    return this.list({ onDuty: player });
  }

  async boardsWaitingFor(playerIds: readonly string[]): Promise<BoardRecord[]> {
    const boards = await this.listBoards({ waiting: { hasSome: [...playerIds] } });
    const cancelled = await Promise.all(
      boards.map(async ({ fixture: id }) => {
        const fixture = await this.load(id);
        return isCancelled(fixture) || isWalkover(fixture);
      }),
    );
    return boards.filter((_, index) => !cancelled[index]);
  }

  private async list(where: Prisma.FixtureWhereInput): Promise<FixtureRecord[]> {
    const rows = await this.tables.read(({ fixture }) =>
      fixture.findMany({ where, orderBy: [{ position: 'asc' }, { number: 'asc' }] }),
    );
    return asRecords('Fixture', rows);
  }

  private async listBoards(where: Prisma.BoardWhereInput): Promise<BoardRecord[]> {
    const rows = await this.tables.read(({ board }) =>
      board.findMany({ where, orderBy: [{ fixture: 'asc' }, { number: 'asc' }] }),
    );
    return asRecords('Board', rows);
  }
}
