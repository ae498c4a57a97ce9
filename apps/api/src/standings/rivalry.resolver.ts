import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { Rivalry } from '@spellkeeper/competition/standings';
import { Players } from '../accounts/players';
import { Clubs } from '../clubs/clubs';
import { Teams } from '../clubs/teams';
import { sliceOf, type Slice } from './slice';

export interface RivalryNode extends Rivalry {
  readonly type: 'Club' | 'Team' | 'Player';
  readonly results: Rivalry['tally'];
}

export interface RivalrySlice extends Slice {
  readonly against?: string | null;
}

interface EncounterNode {
  readonly outcome: string;
  readonly fixtureId: string | null;
  readonly gameId: string | null;
  readonly at: number | null;
}

export function rivalryNodes(
  type: RivalryNode['type'],
  rivalries: readonly Rivalry[],
  { against, ...slice }: RivalrySlice,
): RivalryNode[] {
  const wanted = rivalries.filter(({ opponent }) => opponent === (against ?? opponent));
  return sliceOf(wanted, slice).map((rivalry) => ({ ...rivalry, type, results: rivalry.tally }));
}

@Resolver('Rivalry')
export class RivalryResolver {
  constructor(
    private readonly clubs: Clubs,
    private readonly teams: Teams,
    private readonly players: Players,
  ) {}

  @ResolveField()
  async opponent({ type, opponent }: RivalryNode): Promise<{ __typename: string }> {
    const finder = { Club: this.clubs, Team: this.teams, Player: this.players }[type];
    return { __typename: type, ...(await finder.load(opponent)) };
  }

  @ResolveField()
  encounters(@Parent() { encounters }: RivalryNode, @Args() slice: Slice): EncounterNode[] {
    return sliceOf(encounters, slice).map(({ outcome, occasion }) =>
      'sides' in occasion
        ? { outcome, fixtureId: occasion.board?.fixture ?? null, gameId: occasion.game, at: occasion.at }
        : { outcome, fixtureId: occasion.id, gameId: null, at: null },
    );
  }
}
