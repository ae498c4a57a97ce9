import { ResolveField, Resolver } from '@nestjs/graphql';
import type { Team } from '../../clubs/teams';
import type { GraphqlContext } from '../../graphql/context';
import type { Connection, PageArguments } from '../../graphql/pagination';
import type { Actor } from '../../policy/actor';
import { Privacy } from '../../privacy/privacy';
import { Fixtures } from '../records/fixtures';
import type { FixtureRecord } from '../records/records';
import { Seasons, type SeasonNode } from '../records/seasons';
import { pageOf } from './page-of';

@Resolver('Team')
export class TeamLeaguesResolver {
  constructor(
    private readonly privacy: Privacy,
    private readonly seasons: Seasons,
    private readonly fixtures: Fixtures,
  ) {}

  @ResolveField('seasons')
  async entered(
    { id }: Team,
    page: PageArguments,
    { actor }: GraphqlContext,
  ): Promise<Connection<SeasonNode>> {
    return pageOf(await this.visibleSeasons(id, actor), page);
  }

  /** A team has one fixture in a round, so the round's position is a cursor. */
  @ResolveField('fixtures')
  async played(
    { id }: Team,
    page: PageArguments,
    { actor }: GraphqlContext,
  ): Promise<Connection<FixtureRecord>> {
    const [seasons, fixtures] = await Promise.all([this.visibleSeasons(id, actor), this.fixtures.ofTeam(id)]);
    return pageOf(
      seasons.flatMap((season) => fixtures.filter((fixture) => fixture.season === season.id)),
      page,
    );
  }

  private async visibleSeasons(team: string, actor: Actor | null): Promise<SeasonNode[]> {
    const seasons = await this.seasons.ofTeam(team);
    const shown = await Promise.all(seasons.map(({ league }) => this.privacy.lists(actor, 'league', league)));
    return seasons.filter((_, index) => shown[index]);
  }
}
