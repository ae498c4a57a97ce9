import { ResolveField, Resolver } from '@nestjs/graphql';
import { isHeld, rematchesOf, tablesIn } from '@spellkeeper/competition';
import { Teams, type Team } from '../../clubs/teams';
import { Fixtures } from '../records/fixtures';
import type { FixtureRecord } from '../records/records';
import { stageNode, type StageNode } from './divisions';
import { listedFixtures, type RoundNode } from './rounds';
import { sliced, type Slice } from './slice';
import { tableNodes, type TableRowNode } from './table-row.resolver';

interface Selection extends Slice {
  readonly teams?: readonly string[] | null;
  readonly group?: number | null;
  readonly moderatedBy?: string | null;
}

@Resolver('Round')
export class RoundResolver {
  constructor(
    private readonly teams: Teams,
    private readonly fixtures: Fixtures,
  ) {}

  @ResolveField()
  stage({ season, round }: RoundNode): StageNode {
    return stageNode(season, round);
  }

  @ResolveField('fixtures')
  fixturesOf(node: RoundNode, { teams, group, moderatedBy, ...slice }: Selection): Promise<FixtureRecord[]> {
    const wanted = teams && new Set(teams);
    const listed = listedFixtures(node)
      .filter((fixture) => fixture.group === (group ?? fixture.group))
      .filter(({ home, away }) => !wanted || wanted.has(home) || wanted.has(away))
      .filter(({ duty }) => !moderatedBy || duty?.team === moderatedBy);
    return this.fixtures.numbered(node.season.id, sliced(listed, slice));
  }

  @ResolveField()
  fixtureCount(node: RoundNode): number {
    return listedFixtures(node).length;
  }

  @ResolveField()
  rematches({ season, round }: RoundNode): Promise<FixtureRecord[]> {
    return this.fixtures.numbered(season.id, rematchesOf(season.state, round));
  }

  @ResolveField()
  resting({ round }: RoundNode): Promise<Team[]> {
    return Promise.all(round.byes.map((team) => this.teams.load(team)));
  }

  @ResolveField()
  isHeld({ season, round }: RoundNode): boolean {
    return isHeld(season.state, round);
  }

  @ResolveField()
  isPairedByHand({ round }: RoundNode): boolean {
    return round.pairedByHand;
  }

  @ResolveField()
  table(node: RoundNode, { group }: { group: number }): TableRowNode[] {
    const key = tablesIn(node.season.state, node.round)[group - 1];
    const hasResult = listedFixtures(node).some((fixture) => fixture.group === group && fixture.result);
    return key && hasResult ? tableNodes(node.season, key, node.number) : [];
  }
}
