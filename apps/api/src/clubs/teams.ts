import { Injectable } from '@nestjs/common';
import type { Team as TeamRow } from '@spellkeeper/database';
import { batchMany, batchOne } from '../graphql/batch';
import type { Connection, PageArguments } from '../graphql/pagination';
import { selectorOf } from '../leagues/roles';
import { ClubTables, type Named } from './club-tables';

export type Team = Named<TeamRow>;

@Injectable()
export class Teams {
  readonly find = batchOne(
    (ids) => this.tables.read(({ team }) => team.findMany({ where: { id: { in: ids } } })),
    ({ id }) => id,
  );

  readonly ofClub = batchMany(
    (clubs) =>
      this.tables.read(({ team }) =>
        team.findMany({ where: { club: { in: clubs } }, orderBy: { position: 'asc' } }),
      ),
    ({ club }) => club,
  );

  private readonly places = batchMany(
    async (players) => {
      const teams = await this.tables.read(({ team }) =>
        team.findMany({ where: { roster: { hasSome: players } }, orderBy: { position: 'desc' } }),
      );
      return teams.flatMap((team) => team.roster.map((player) => ({ player, team })));
    },
    ({ player }) => player,
  );

  constructor(private readonly tables: ClubTables) {}

  /** For an id that came from the ledger. */
  async load(id: string): Promise<Team> {
    const team = await this.find(id);
    if (!team) throw new Error(`There is no team ${id}.`);
    return team;
  }

  ofPlayer(page: PageArguments, player: string): Promise<Connection<Team>> {
    return this.tables.page(page, ({ team }, { before, take }) =>
      team.findMany({
        where: { roster: { has: player }, position: { lt: before } },
        orderBy: { position: 'desc' },
        take,
      }),
    );
  }

  /** Newest first. */
  async joinedBy(player: string): Promise<Team[]> {
    return (await this.places(player)).map(({ team }) => team);
  }

  captainedBy(player: string): Promise<Team[]> {
    return this.tables.read(({ team }) =>
      team.findMany({ where: { roster: { has: player }, captain: player } }),
    );
  }

  /** Those whose line-ups this person hands in. */
  async selectedBy(player: string): Promise<Team[]> {
    const where = { OR: [{ roster: { has: player }, captain: player }, { founder: player }] };
    const led = await this.tables.read(({ team }) => team.findMany({ where }));
    return led.filter((team) => selectorOf(team) === player);
  }

  /** In SQL, since Prisma joins only on a foreign key, and names have none so that they can be erased. */
  search(page: PageArguments, text: string): Promise<Connection<Team>> {
    return this.tables.page(
      page,
      (prisma, { before, take }) => prisma.$queryRaw<TeamRow[]>`
        SELECT * FROM "Team" team
        WHERE NOT "sample" AND "position" < ${before} AND EXISTS (
          SELECT FROM "Name" WHERE "id" IN (team."id", team."club") AND strpos(lower("value"), lower(${text})) > 0
        ) AND EXISTS (SELECT FROM "Club" WHERE "id" = team."club" AND "visibility" = 'public')
        ORDER BY "position" DESC LIMIT ${take}`,
    );
  }
}
