import { ResolveField, Resolver } from '@nestjs/graphql';
import { Teams } from '../../clubs/teams';
import type { Connection, PageArguments } from '../../graphql/pagination';
import type { Actor } from '../../policy/actor';
import { Fixtures } from '../records/fixtures';
import { Leagues, type LeagueRecord } from '../records/leagues';
import type { BoardRecord, FixtureRecord } from '../records/records';
import { lineUpsOf, type LineUpNode } from './line-up.resolver';

/** What is waiting for the viewer in leagues. */
@Resolver('Viewer')
export class ViewerLeaguesResolver {
  constructor(
    private readonly leagues: Leagues,
    private readonly fixtures: Fixtures,
    private readonly teams: Teams,
  ) {}

  @ResolveField('leagues')
  organised({ id }: Actor, page: PageArguments): Promise<Connection<LeagueRecord>> {
    return this.leagues.page(page, { organiser: id });
  }

  @ResolveField()
  async lineUpsDue({ id }: Actor): Promise<LineUpNode[]> {
    const teams = (await this.teams.selectedBy(id)).map((team) => team.id);
    return (await this.fixtures.awaitingLineUps(teams))
      .flatMap(lineUpsOf)
      .filter(
        ({ fixture, side, isClosed, isHandedIn }) =>
          !isClosed && !isHandedIn && teams.includes(fixture[side]),
      )
      .sort((one, other) => one.deadline - other.deadline);
  }

  @ResolveField()
  boardsWaiting({ playerIds }: Actor): Promise<BoardRecord[]> {
    return this.fixtures.boardsWaitingFor(playerIds);
  }

  @ResolveField()
  moderatorDuties({ id }: Actor): Promise<FixtureRecord[]> {
    return this.fixtures.moderatedBy(id);
  }
}
