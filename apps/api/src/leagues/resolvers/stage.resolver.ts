import { ResolveField, Resolver } from '@nestjs/graphql';
import {
  among,
  bracketOf,
  fixturesOfStage,
  groupsOf,
  nameOfKnockoutRound,
  rowsOf,
  sameStage,
  stageOf,
  tiesIn,
  type Seat,
  type Slot,
} from '@spellkeeper/competition';
import { at } from '@spellkeeper/decider';
import { Teams, type Team } from '../../clubs/teams';
import { fixtureId } from '../ids';
import { Fixtures } from '../records/fixtures';
import type { FixtureRecord } from '../records/records';
import { divisionNode, groupNodes, type DivisionNode, type GroupNode, type StageNode } from './divisions';
import { roundNode, type RoundNode } from './rounds';
import { sliced, type Slice } from './slice';
import { tableNodes, type TableRowNode } from './table-row.resolver';

interface SlotNode {
  readonly season: string;
  readonly slot: Slot;
  readonly seeds: ReadonlyMap<string, number>;
}

interface PlayOffNode {
  readonly decides: string;
  readonly group: GroupNode;
  readonly teams: Team[];
  readonly fixtures: FixtureRecord[];
}

@Resolver('Stage')
export class StageResolver {
  constructor(
    private readonly teams: Teams,
    private readonly fixtures: Fixtures,
  ) {}

  @ResolveField()
  division({ season, key }: StageNode): DivisionNode {
    return divisionNode(season, key.division);
  }

  @ResolveField()
  groups(stage: StageNode): GroupNode[] {
    return groupNodes(stage);
  }

  @ResolveField()
  rounds({ season, key }: StageNode): RoundNode[] {
    return season.state.rounds
      .filter((round) => sameStage(round, key))
      .map((round) => roundNode(season, round));
  }

  @ResolveField()
  bracket(
    { season, key, plan }: StageNode,
    { last }: { last?: number | null },
  ): { name: string; slots: SlotNode[] }[] {
    if (plan.format !== 'knockout') return [];
    const seeds = new Map(at(groupsOf(season.state, key), 0).map((team, index) => [team, index + 1]));
    const bracket = bracketOf(season.state, key);
    return sliced(bracket, { skip: bracket.length - (last ?? bracket.length) }).map(
      ({ slots }, index, { length }) => ({
        name: nameOfKnockoutRound(length - 1 - index),
        slots: slots.map((slot) => ({ season: season.id, slot, seeds })),
      }),
    );
  }

  @ResolveField()
  playOffs(stage: StageNode): Promise<PlayOffNode[]> {
    const { season, key, hasBegun } = stage;
    const all = fixturesOfStage(season.state, key).filter(({ playOff }) => playOff);
    return Promise.all(
      (hasBegun ? tiesIn(season.state, key) : []).map(async ({ decides, group, teams }) => ({
        decides,
        group: at(groupNodes(stage), group - 1),
        teams: await Promise.all(teams.map((team) => this.teams.load(team))),
        fixtures: await this.fixtures.numbered(season.id, among(teams, all)),
      })),
    );
  }

  @ResolveField()
  async lots({
    season,
    key,
    plan,
  }: StageNode): Promise<{ commitment: string; seed?: string; order: Team[] } | null> {
    const stage = stageOf(season.state, key);
    if (!stage || plan.format === 'knockout') return null;
    const order = await Promise.all((stage.lots?.order ?? []).map((team) => this.teams.load(team)));
    return { commitment: stage.lotsCommitment, seed: stage.lots?.seed, order };
  }
}

interface TableSelection extends Slice {
  readonly afterRound?: number | null;
  readonly team?: string | null;
}

@Resolver('Group')
export class GroupResolver {
  @ResolveField()
  table({ season, key }: GroupNode, { afterRound, team, ...slice }: TableSelection): TableRowNode[] {
    const rows = tableNodes(season, key, afterRound).filter((row) => row.team === (team ?? row.team));
    return sliced(rows, slice);
  }

  @ResolveField()
  teamCount({ season, key }: GroupNode): number {
    return rowsOf(season.state, key).length;
  }
}

interface SeatNode {
  readonly team: Team | null;
  readonly seed: number | null;
  readonly isEmpty: boolean;
  readonly goesThrough: boolean;
}

@Resolver('BracketSlot')
export class BracketSlotResolver {
  constructor(
    private readonly teams: Teams,
    private readonly fixtures: Fixtures,
  ) {}

  @ResolveField()
  home(node: SlotNode): Promise<SeatNode> {
    return this.seat(node, node.slot.home);
  }

  @ResolveField()
  away(node: SlotNode): Promise<SeatNode> {
    return this.seat(node, node.slot.away);
  }

  @ResolveField()
  isForThirdPlace({ slot }: SlotNode): boolean {
    return slot.thirdPlace;
  }

  @ResolveField()
  isKept({ slot }: SlotNode): boolean {
    return slot.fixture?.through?.kept ?? false;
  }

  @ResolveField()
  fixture({ season, slot }: SlotNode): Promise<FixtureRecord> | null {
    return slot.fixture && this.fixtures.load(fixtureId(season, slot.fixture.number));
  }

  private async seat({ slot, seeds }: SlotNode, seat: Seat): Promise<SeatNode> {
    if (!seat) return { team: null, seed: null, isEmpty: seat === null, goesThrough: false };
    const team = await this.teams.load(seat);
    return { team, seed: seeds.get(seat) ?? null, isEmpty: false, goesThrough: slot.winner === seat };
  }
}
