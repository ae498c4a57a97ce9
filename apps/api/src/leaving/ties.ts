import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Projections, type Row } from '@spellkeeper/ledger';
import { Clubs, type Club } from '../clubs/clubs';
import { Teams, type Team } from '../clubs/teams';
import { docketsProjection } from '../disputes/dockets.projection';
import { gamesProjection } from '../games/games.projection';
import { LeagueTables } from '../leagues/records/league-tables';
import type { LeagueRecord } from '../leagues/records/leagues';
import { Seasons, type SeasonNode } from '../leagues/records/seasons';

/** Everything that one person has a part in. */
export interface PersonTies {
  /** Those that they are in, or ever were. */
  readonly teams: readonly Team[];
  /** Of those, the ones that stand for them alone in an event for individuals. */
  readonly teamsOfOne: readonly Team[];
  readonly clubsRun: readonly Club[];
  readonly leaguesRun: readonly LeagueRecord[];
  /** The ids of leagues. */
  readonly deputyOf: readonly string[];
  /** Those of their teams, and of the leagues where they are organiser or deputy. */
  readonly seasons: readonly SeasonNode[];
}

@Injectable()
export class Ties {
  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly clubs: Clubs,
    private readonly teams: Teams,
    private readonly leagueTables: LeagueTables,
    private readonly seasons: Seasons,
  ) {}

  /** For one person's ids, their own first. */
  async of(ids: readonly string[]): Promise<PersonTies> {
    const theirs = { in: [...ids] };
    const { memberMove, deputy } = this.database.prisma;
    // Reading the clubs brings the table of members up to date too.
    const [clubsRun, leaguesRun] = await Promise.all([
      Promise.all(ids.map((id) => this.clubs.runBy(id))),
      this.leagueTables.read(({ league }) => league.findMany({ where: { organiser: theirs } })),
      this.projections.caughtUp(docketsProjection),
    ]);
    const joined = await memberMove.findMany({ where: { player: theirs }, distinct: 'place' });
    // An entrant who never joined has no id but their team's.
    const places = [...joined.map(({ place }) => place), ...ids];
    const teams = (await Promise.all(places.map((id) => this.teams.find(id)))).flatMap((team) => team ?? []);
    const deputyOf = (await deputy.findMany({ where: { player: theirs } })).map(({ league }) => league);
    const seasons = await Promise.all([
      ...teams.map(({ id }) => this.seasons.ofTeam(id)),
      ...[...leaguesRun.map(({ id }) => id), ...deputyOf].map((id) => this.seasons.ofLeague(id)),
    ]);
    const teamsOfOne = await this.standingAlone(teams, ids, seasons.flat());
    return { teams, teamsOfOne, clubsRun: clubsRun.flat(), leaguesRun, deputyOf, seasons: seasons.flat() };
  }

  /** Oldest first. */
  async games(ids: readonly string[], statuses?: string[]): Promise<Row<'Game'>[]> {
    await this.projections.caughtUp(gamesProjection);
    return this.database.prisma.game.findMany({
      where: { players: { hasSome: [...ids] }, status: statuses && { in: statuses } },
      orderBy: { position: 'asc' },
    });
  }

  private async standingAlone(
    teams: readonly Team[],
    ids: readonly string[],
    seasons: readonly SeasonNode[],
  ): Promise<Team[]> {
    const entered = new Set(seasons.flatMap((season) => (season.settings.individual ? season.teams : [])));
    const candidates = teams.filter(({ id }) => entered.has(id));
    const others = await this.database.prisma.memberMove.findMany({
      where: { place: { in: candidates.map(({ id }) => id) }, player: { notIn: [...ids] } },
    });
    return candidates.filter(({ id }) => !others.some(({ place }) => place === id));
  }
}
