import { ResolveField, Resolver } from '@nestjs/graphql';
import {
  choiceIn,
  divisionPlan,
  endingOf,
  nextEntrants,
  nextRound,
  pairableRoundIn,
  teamsIn,
  type DivisionPlan,
} from '@spellkeeper/competition';
import { Names } from '../../accounts/names';
import { Teams, type Team } from '../../clubs/teams';
import type { ChoiceNode } from './choice.resolver';
import { conclusionOf } from './conclusion';
import { stageNode, type DivisionNode, type StageNode } from './divisions';
import { roundNode, type RoundNode } from './rounds';
import { sliced, type Slice } from './slice';

interface FinalPlace {
  readonly rank: number;
  readonly team: Team;
  readonly isPromoted: boolean;
  readonly isRelegated: boolean;
}

@Resolver('Division')
export class DivisionResolver {
  constructor(
    private readonly teams: Teams,
    private readonly names: Names,
  ) {}

  @ResolveField()
  plan({ season, number }: DivisionNode): DivisionPlan {
    return divisionPlan(season.state, number);
  }

  @ResolveField('teams')
  entrants({ season, number }: DivisionNode, slice: Slice): Promise<Team[]> {
    return Promise.all(sliced(teamsIn(season.state, number), slice).map((team) => this.teams.load(team)));
  }

  @ResolveField()
  teamCount({ season, number }: DivisionNode): number {
    return teamsIn(season.state, number).length;
  }

  @ResolveField()
  stages(node: DivisionNode): StageNode[] {
    return this.plan(node).stages.map((_, index) =>
      stageNode(node.season, { division: node.number, stage: index + 1 }),
    );
  }

  @ResolveField()
  choice({ season, number }: DivisionNode): ChoiceNode | null {
    const correction = choiceIn(season.state, number);
    return correction && { id: correction.id, season, correction };
  }

  @ResolveField()
  nextRound({ season, number }: DivisionNode): RoundNode | undefined {
    const round = nextRound(season.state, number);
    return round && roundNode(season, round);
  }

  @ResolveField()
  pairableRound({ season, number }: DivisionNode): RoundNode | undefined {
    const round = pairableRoundIn(season.state, number);
    return round && roundNode(season, round);
  }

  @ResolveField()
  champion({ season, number }: DivisionNode): Promise<Team> | null {
    const champion = endingOf(season.state, number)?.champion;
    return champion ? this.teams.load(champion) : null;
  }

  @ResolveField()
  conclusion({ season, number }: DivisionNode): Promise<string | null> {
    return conclusionOf(season.state, number, (team) => this.names.load(team));
  }

  @ResolveField()
  nextSeason({ season: { state }, number }: DivisionNode): Promise<{ team: Team; from?: number }[]> {
    const from = new Map(state.entrants.map(({ team, division }) => [team, division]));
    const entrants = state.ending ? nextEntrants(state).filter(({ division }) => division === number) : [];
    return Promise.all(
      entrants.map(async ({ team }) => ({ team: await this.teams.load(team), from: from.get(team) })),
    );
  }

  @ResolveField()
  ranking({ season, number }: DivisionNode): Promise<FinalPlace[]> {
    const { ranking = [], promoted = [], relegated = [] } = endingOf(season.state, number) ?? {};
    return Promise.all(
      ranking.map(async ({ team, rank }) => ({
        rank,
        team: await this.teams.load(team),
        isPromoted: promoted.includes(team),
        isRelegated: relegated.includes(team),
      })),
    );
  }
}
