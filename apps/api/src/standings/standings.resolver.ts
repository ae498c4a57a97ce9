import { Args, Context, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import {
  HONOURS,
  OUTCOMES,
  Standings,
  type Annals,
  type Honour,
  type Tally,
} from '@spellkeeper/competition/standings';
import { kindOf } from '../games/game-kinds';
import type { GraphqlContext } from '../graphql/context';
import { enumValues } from '../graphql/enums';
import { Archive } from './archive';
import type { RatingListNode } from './rating.resolver';
import { GAME_NAMES, recordNodes, type RecordNode } from './record-nodes';
import type { HonourNode } from './references.resolver';
import { rivalryNodes, type RivalryNode, type RivalrySlice } from './rivalry.resolver';
import { Scopes, type ScopeInput } from './scopes';
import { checked, sliceOf, type Slice } from './slice';

export const standingsEnums = { HonourKind: enumValues(HONOURS), EncounterOutcome: enumValues(OUTCOMES) };

interface LineNode {
  readonly results: Tally;
  readonly titles: number;
}

interface RungNode {
  readonly playerId: string;
  readonly results: Tally;
  readonly gameId: string;
  readonly at: number;
}

export function honourNodes(annals: Annals, honours: readonly Honour[], slice: Slice): HonourNode[] {
  return sliceOf(honours, slice).map((honour) => ({ ...honour, players: annals.winnersOf(honour) }));
}

function lineNodes<Line extends { id: string; tally: Tally }>(
  standings: Standings,
  lines: readonly Line[],
  slice: Slice,
): (Line & LineNode)[] {
  const titles = standings.titles();
  return sliceOf(lines, slice).map((line) => ({
    ...line,
    results: line.tally,
    titles: titles.get(line.id) ?? 0,
  }));
}

@Resolver('Standings')
export class StandingsResolver {
  constructor(
    private readonly archive: Archive,
    private readonly scopes: Scopes,
  ) {}

  @Query()
  async standings(
    @Args('of') of: ScopeInput | null,
    @Context() { actor }: GraphqlContext,
  ): Promise<Standings | null> {
    const scope = await this.scopes.find(of);
    if (!scope) return null;
    const annals = await this.archive.annalsFor(scope.id, actor);
    return new Standings(annals, scope, await this.archive.unlistedFor(actor));
  }

  @Query()
  standingsEdition(): Promise<number> {
    return this.archive.edition();
  }

  @ResolveField()
  clubs(@Parent() standings: Standings, @Args() slice: Slice): LineNode[] {
    return lineNodes(standings, standings.clubs(), slice);
  }

  @ResolveField()
  teams(@Parent() standings: Standings, @Args() slice: Slice): LineNode[] {
    return lineNodes(standings, standings.teams(), slice);
  }

  @ResolveField()
  players(@Parent() standings: Standings, @Args() slice: Slice): (LineNode & { playerId: string })[] {
    return lineNodes(standings, standings.players(), slice).map((line) => ({ ...line, playerId: line.id }));
  }

  @ResolveField()
  ratings(standings: Standings): RatingListNode[] {
    const lists = GAME_NAMES.map((rules) => ({
      rules,
      title: kindOf(rules).title,
      table: standings.ratings(rules),
    }));
    return lists.filter(({ table }) => table.length > 0);
  }

  @ResolveField()
  records(@Parent() standings: Standings, @Args() slice: Slice): RecordNode[] {
    const { first } = checked(slice);
    return recordNodes((key, measure) => standings.record(key, measure, first));
  }

  @ResolveField()
  honours(@Parent() standings: Standings, @Args() slice: Slice): HonourNode[] {
    return honourNodes(standings.annals, standings.honours(), slice);
  }

  @ResolveField()
  ladder(@Parent() standings: Standings, @Args() slice: Slice): RungNode[] {
    return sliceOf(standings.ladder(), slice).map(({ id, tally, latest, ...rung }) => ({
      ...rung,
      playerId: id,
      results: tally,
      gameId: latest.id,
      at: latest.at,
    }));
  }

  @ResolveField()
  headToHead(@Parent() standings: Standings, @Args() slice: RivalrySlice): RivalryNode[] {
    return rivalryNodes(standings.scope.kind === 'club' ? 'Club' : 'Team', standings.rivalries(), slice);
  }
}
