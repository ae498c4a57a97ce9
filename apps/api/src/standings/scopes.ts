import { Injectable } from '@nestjs/common';
import { EVERYWHERE, Membership, type Scope } from '@spellkeeper/competition/standings';
import { Database } from '@spellkeeper/database';
import { Clubs } from '../clubs/clubs';
import { Teams } from '../clubs/teams';
import { onlyOne } from '../graphql/one-of';
import { Leagues } from '../leagues/records/leagues';
import { Seasons } from '../leagues/records/seasons';
import type { Actor } from '../policy/actor';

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

  /** Null if there is no such thing that the actor may see. */
  async find(input: ScopeInput | null | undefined, actor: Actor | null): Promise<Scope | null> {
    if (!input) return { kind: 'everywhere', id: EVERYWHERE };
    const { league, season, club, team } = input;
    const id = onlyOne('of', league, season, club, team);
    if (id === season) return (await this.seasons.visible(id, actor)) && { kind: 'season', id };
    if (id === team) return (await this.teams.find(id)) && { kind: 'team', id };
    if (id === club)
      return (await this.clubs.find(id)) && { kind: 'club', id, members: await this.membersOf(id) };
    const shown = (await this.leagues.find(id)) && (await this.leagues.shows(id, actor));
    return shown ? { kind: 'league', id } : null;
  }

  private async membersOf(club: string): Promise<Membership> {
    // Reading the teams brings the moves up to date too, since one projection writes both.
    const places = [club, ...(await this.teams.ofClub(club)).map(({ id }) => id)];
    return new Membership(
      await this.database.prisma.memberMove.findMany({ where: { place: { in: places } } }),
    );
  }
}
