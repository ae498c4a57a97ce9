import { ResolveField, Resolver } from '@nestjs/graphql';
import { divisionNumbers, nextRound } from '@spellkeeper/competition';
import type { GraphqlContext } from '../../graphql/context';
import { Leagues } from '../records/leagues';
import { SeasonStates } from '../records/season-states';
import type { SeasonNode } from '../records/seasons';

/** What the viewer may do to a season now. */
@Resolver('Season')
export class OrganisingResolver {
  constructor(
    private readonly leagues: Leagues,
    private readonly states: SeasonStates,
  ) {}

  @ResolveField()
  async viewerCanEnterTeams(season: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    return season.status === 'setting-up' && this.leagues.permits('EnterTeam', season.league, actor);
  }

  @ResolveField()
  async viewerCanChangeSettings(season: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    return season.status !== 'ended' && this.leagues.permits('ChangeSeasonSettings', season.league, actor);
  }

  @ResolveField()
  async viewerCanStart(season: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    return season.status === 'setting-up' && this.leagues.permits('StartSeason', season.league, actor);
  }

  @ResolveField()
  async viewerCanReturnToSetUp(season: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    const underWay = season.status !== 'setting-up' && season.status !== 'ended';
    return underWay && !season.playBegan && this.leagues.permits('ReturnSeasonToSetUp', season.league, actor);
  }

  @ResolveField()
  async viewerCanOpenNextRound(season: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    if (!(await this.leagues.permits('OpenRound', season.league, actor))) return false;
    const { state } = await this.states.load(season.id);
    return divisionNumbers(state).some((division) => nextRound(state, division));
  }
}
