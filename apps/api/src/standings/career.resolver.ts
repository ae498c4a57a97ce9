import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import {
  EVERYWHERE,
  outcomeOf,
  playerRivalries,
  type Annals,
  type PlayerRating,
  type Tally,
} from '@spellkeeper/competition/standings';
import { kindOf } from '../games/game-kinds';
import { stepNode, type StepNode } from './rating.resolver';
import { GAME_NAMES, personalBests, type RecordNode } from './record-nodes';
import type { HonourNode } from './references.resolver';
import { rivalryNodes, type RivalryNode, type RivalrySlice } from './rivalry.resolver';
import { sliceOf, type Slice } from './slice';
import { honourNodes } from './standings.resolver';

export interface CareerNode {
  readonly player: string;
  readonly annals: Annals;
}

interface RatedGameNode {
  readonly title: string;
  readonly outcome: string;
  readonly opponents: readonly string[];
  readonly fixtureId: string | null;
  readonly rating: StepNode;
}

@Resolver('Career')
export class CareerResolver {
  @ResolveField()
  results({ player, annals }: CareerNode): Tally {
    return annals.career(player, EVERYWHERE).tally;
  }

  @ResolveField()
  ratings({ player, annals }: CareerNode): PlayerRating[] {
    return GAME_NAMES.flatMap((rules) => annals.ratings(rules).placeOf(player) ?? []);
  }

  @ResolveField()
  bests({ player, annals }: CareerNode): RecordNode[] {
    return personalBests(annals.career(player, EVERYWHERE).marks);
  }

  @ResolveField()
  honours(@Parent() { player, annals }: CareerNode, @Args() slice: Slice): HonourNode[] {
    return honourNodes(annals, annals.honoursOf(player), slice);
  }

  @ResolveField()
  headToHead(@Parent() { player, annals }: CareerNode, @Args() slice: RivalrySlice): RivalryNode[] {
    return rivalryNodes('Player', playerRivalries(annals.appearances(player)), slice);
  }

  @ResolveField()
  games(@Parent() { player, annals }: CareerNode, @Args() slice: Slice): RatedGameNode[] {
    return sliceOf(annals.appearances(player).reverse(), slice).map(({ game, side }) => {
      const steps = annals.ratings(game.rules).of(player)?.steps ?? [];
      return {
        title: kindOf(game.rules).title,
        outcome: outcomeOf({ game, side }),
        opponents: game.sides.flatMap((other) => (other === side ? [] : other.players)),
        fixtureId: game.board?.fixture ?? null,
        rating: stepNode(
          steps,
          steps.findLastIndex((step) => step.game === game),
        ),
      };
    });
  }
}
