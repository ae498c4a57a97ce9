import { ResolveField, Resolver } from '@nestjs/graphql';
import { choiceIn, isHeld, nextRound, type Season } from '@spellkeeper/competition';
import { Teams } from '../../clubs/teams';
import type { Connection, PageArguments } from '../../graphql/pagination';
import type { Actor } from '../../policy/actor';
import { Fixtures } from '../records/fixtures';
import { Leagues, type LeagueRecord } from '../records/leagues';
import type { BoardRecord, FixtureRecord } from '../records/records';
import { SeasonStates } from '../records/season-states';
import { Seasons, type SeasonNode } from '../records/seasons';
import { divisionNode, type DivisionNode } from './divisions';
import { lineUpsOf, type LineUpNode } from './line-up.resolver';

interface HeldDivision {
  readonly season: SeasonNode;
  readonly division: DivisionNode;
}

function waitsForOrganiser(season: Season, division: number): boolean {
  const round = nextRound(season, division);
  return choiceIn(season, division) !== null || (round !== undefined && isHeld(season, round));
}

/** What is waiting for the viewer in leagues. */
@Resolver('Viewer')
export class ViewerLeaguesResolver {
  constructor(
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly states: SeasonStates,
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
  async heldDivisions({ id }: Actor): Promise<HeldDivision[]> {
    const organised = await this.leagues.page({ first: 100 }, { organiser: id });
    const leagues = organised.nodes.map((league) => league.id);
    const held = (await this.seasons.running([], leagues)).map(async (season) => {
      const folded = await this.states.load(season.id);
      return folded.state.settings.divisions
        .map((_, index) => ({ season, division: divisionNode(folded, index + 1) }))
        .filter(({ division }) => waitsForOrganiser(folded.state, division.number));
    });
    return (await Promise.all(held)).flat();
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
