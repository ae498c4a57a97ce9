import { ResolveField, Resolver } from '@nestjs/graphql';
import { divisionNumbers, roundsIn } from '@spellkeeper/competition';
import { SeasonStates } from '../records/season-states';
import type { SeasonNode } from '../records/seasons';
import { divisionNode, findStage, groupNodes, type DivisionNode, type StageNode } from './divisions';
import { roundNode, type RoundNode } from './rounds';
import { sliced, type Slice } from './slice';
import { tableNodes, type TableRowNode } from './table-row.resolver';

interface InDivision {
  readonly division: number;
}

interface Span extends InDivision {
  readonly stage?: number | null;
  readonly from?: number | null;
  readonly to?: number | null;
}

interface WhichTable extends InDivision, Slice {
  readonly stage?: number | null;
  readonly group: number;
  readonly afterRound?: number | null;
}

/** The ways from a season into its divisions, stages, rounds and tables. */
@Resolver('Season')
export class SeasonPlayResolver {
  constructor(private readonly states: SeasonStates) {}

  @ResolveField()
  async divisions({ id }: SeasonNode): Promise<DivisionNode[]> {
    const season = await this.states.load(id);
    return divisionNumbers(season.state).map((number) => divisionNode(season, number));
  }

  @ResolveField()
  async division(
    node: SeasonNode,
    { number, team }: { number: number; team?: string | null },
  ): Promise<DivisionNode | undefined> {
    const { state } = await this.states.load(node.id);
    const wanted = team == null ? number : state.entrants.find((entrant) => entrant.team === team)?.division;
    return (await this.divisions(node)).find((division) => division.number === wanted);
  }

  @ResolveField()
  async stage(
    { id }: SeasonNode,
    { division, number }: InDivision & { number?: number | null },
  ): Promise<StageNode | null> {
    return findStage(await this.states.load(id), division, number);
  }

  @ResolveField()
  async rounds({ id }: SeasonNode, { division, stage, from, to }: Span): Promise<RoundNode[]> {
    const season = await this.states.load(id);
    return roundsIn(season.state, division)
      .filter((round) => round.stage === (stage ?? round.stage))
      .filter(({ number }) => number >= (from ?? 1) && number <= (to ?? Infinity))
      .map((round) => roundNode(season, round));
  }

  @ResolveField()
  async currentRound(node: SeasonNode, division: InDivision): Promise<RoundNode | undefined> {
    const rounds = await this.rounds(node, division);
    return (
      rounds.find(({ status }) => status === 'open') ??
      rounds.findLast(({ round }) => round.terms) ??
      rounds[0]
    );
  }

  @ResolveField()
  async table(
    { id }: SeasonNode,
    { division, stage, group, afterRound, ...slice }: WhichTable,
  ): Promise<TableRowNode[]> {
    const season = await this.states.load(id);
    const found = findStage(season, division, stage);
    const key = found && groupNodes(found)[group - 1]?.key;
    return key ? sliced(tableNodes(season, key, afterRound), slice) : [];
  }
}
