import { Injectable } from '@nestjs/common';
import type { BoardPlace } from '@spellkeeper/game';
import { Teams } from '../clubs/teams';
import type { BoardOfficials } from '../games/game-roles';
import type { Actor, LocalRole } from '../policy/actor';
import { Fixtures } from './records/fixtures';
import { Leagues } from './records/leagues';
import { isCancelled, type FixtureRecord } from './records/records';
import { Seasons } from './records/seasons';
import { rolesInFixture } from './roles';

/** Says who is in charge of a fixture and its boards, from the read models. */
@Injectable()
export class Officials implements BoardOfficials {
  constructor(
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly fixtures: Fixtures,
    private readonly teams: Teams,
  ) {}

  async rolesAt({ fixture }: BoardPlace, actor: Actor): Promise<LocalRole[]> {
    return this.rolesIn(await this.fixtures.load(fixture), actor);
  }

  async rolesIn(fixture: FixtureRecord, actor: Actor | null): Promise<LocalRole[]> {
    if (!actor || isCancelled(fixture)) return [];
    const [season, home, away] = await Promise.all([
      this.seasons.load(fixture.season),
      this.teams.load(fixture.home),
      this.teams.load(fixture.away),
    ]);
    const { organiser } = await this.leagues.load(season.league);
    return rolesInFixture({ organiser, moderator: fixture.duty.player, teams: { home, away } }, actor);
  }
}
