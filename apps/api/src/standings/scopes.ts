import { Injectable } from '@nestjs/common';
import { EVERYWHERE, Membership, type MemberMove, type Scope } from '@spellkeeper/competition/standings';
import { Database } from '@spellkeeper/database';
import { Clubs } from '../clubs/clubs';
import { Teams } from '../clubs/teams';
import { onlyOne } from '../graphql/one-of';
import { Leagues } from '../leagues/records/leagues';
import { Seasons } from '../leagues/records/seasons';

export type ScopeInput = Partial<Record<'league' | 'season' | 'club' | 'team', string | null>>;

/** Finds what a query wants the standings of. */
@Injectable()
export class Scopes {
  constructor(
    private readonly database: Database,
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly clubs: Clubs,
    private readonly teams: Teams,
  ) {}

  /** Null if there is no such thing. */
  async find(input: ScopeInput | null | undefined): Promise<Scope | null> {
    if (!input) return { kind: 'everywhere', id: EVERYWHERE };
    const { league, season, club, team } = input;
    const id = onlyOne('of', league, season, club, team);
    if (id === season) return (await this.seasons.find(id)) && { kind: 'season', id };
    if (id === team) return (await this.teams.find(id)) && { kind: 'team', id };
    if (id === club)
      return (await this.clubs.find(id)) && { kind: 'club', id, members: await this.membersOf(id) };
    return (await this.leagues.find(id)) && { kind: 'league', id };
  }

  private async membersOf(club: string): Promise<Membership> {
    // Reading the teams brings the moves up to date too, since one projection writes both.
    const places = [club, ...(await this.teams.ofClub(club)).map(({ id }) => id)];
    return new Membership(
      await this.database.prisma.$queryRaw<MemberMove[]>`
        SELECT coalesce(n."account", m."player") AS "player", m."position", m."joined"
        FROM "MemberMove" m LEFT JOIN "NamedPlayer" n ON n."id" = m."player" WHERE m."place" = ANY(${places})`,
    );
  }
}
