import { Injectable } from '@nestjs/common';
import type { Prisma } from '@spellkeeper/database';
import { batchMany, batchOne } from '../../graphql/batch';
import { known, LeagueTables } from './league-tables';
import { asRecords, type SeasonRecord } from './records';

export const SEASON_STATUSES = ['setting-up', 'running', 'playing-off', 'ended'] as const;

export interface SeasonNode extends SeasonRecord {
  readonly name: string;
  readonly status: (typeof SEASON_STATUSES)[number];
}

function statusOf({ started, playingOff, ending }: SeasonRecord): SeasonNode['status'] {
  if (ending) return 'ended';
  if (playingOff.length > 0) return 'playing-off';
  return started ? 'running' : 'setting-up';
}

/** Finds seasons. Lists are newest first. */
@Injectable()
export class Seasons {
  readonly find = batchOne(
    (ids) => this.list({ id: { in: ids } }),
    ({ id }) => id,
  );

  readonly ofLeague = batchMany(
    (leagues) => this.list({ league: { in: leagues } }),
    ({ league }) => league,
  );

  private readonly entries = batchMany(
    async (teams) => {
      const seasons = await this.list({ teams: { hasSome: teams } });
      return seasons.flatMap((season) => season.teams.map((team) => ({ team, season })));
    },
    ({ team }) => team,
  );

  constructor(private readonly tables: LeagueTables) {}

  load(id: string): Promise<SeasonNode> {
    return known(this.find(id));
  }

  async ofTeam(team: string): Promise<SeasonNode[]> {
    return (await this.entries(team)).map(({ season }) => season);
  }

  /** Those in play that have any of these teams, or belong to any of these leagues. */
  async running(teams: string[], leagues: string[]): Promise<SeasonNode[]> {
    if (teams.length + leagues.length === 0) return [];
    const involved = [{ teams: { hasSome: teams } }, { league: { in: leagues } }];
    return (await this.list({ started: true, OR: involved })).filter(({ ending }) => !ending);
  }

  async newest(): Promise<SeasonNode | null> {
    return (await this.list({}, 1))[0] ?? null;
  }

  private async list(where: Prisma.SeasonWhereInput, take?: number): Promise<SeasonNode[]> {
    const rows = await this.tables.read(({ season }) =>
      season.findMany({ where, orderBy: { position: 'desc' }, take }),
    );
    return asRecords('Season', rows).map((season) => ({
      ...season,
      name: `Season ${season.number}`,
      status: statusOf(season),
    }));
  }
}
