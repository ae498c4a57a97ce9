import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import {
  isProvisional,
  UNRATED,
  type PlayerRating,
  type Ranked,
  type RatingStep,
} from '@spellkeeper/competition/standings';
import { at } from '@spellkeeper/decider';
import { Players, type Player } from '../accounts/players';
import { kindOf } from '../games/game-kinds';
import { badInput } from '../graphql/errors';
import { LONGEST_LIST, sliceOf, type Slice } from './slice';

export interface RatingListNode {
  readonly rules: string;
  readonly title: string;
  readonly table: readonly Ranked<PlayerRating>[];
}

export interface StepNode {
  readonly number: number;
  readonly value: number;
  readonly change: number;
  readonly deviation: number;
  readonly at: number;
  readonly gameId: string | null;
}

/** The change is between the rounded figures, so that what is shown adds up. */
export function stepNode(steps: readonly RatingStep[], index: number): StepNode {
  const { rating, deviation, game } = at(steps, index);
  const value = Math.round(rating);
  const change = value - Math.round((steps[index - 1] ?? UNRATED).rating);
  return {
    number: index + 1,
    value,
    change,
    deviation: Math.round(deviation),
    at: game.at,
    gameId: game.game,
  };
}

@Resolver('RatingList')
export class RatingListResolver {
  @ResolveField()
  ratings(@Parent() { table }: RatingListNode, @Args() slice: Slice): PlayerRating[] {
    return sliceOf(table, slice);
  }
}

@Resolver('Rating')
export class RatingResolver {
  constructor(private readonly players: Players) {}

  @ResolveField()
  rules({ latest }: PlayerRating): string {
    return latest.game.rules;
  }

  @ResolveField()
  title({ latest }: PlayerRating): string {
    return kindOf(latest.game.rules).title;
  }

  @ResolveField()
  player({ id }: PlayerRating): Promise<Player> {
    return this.players.load(id);
  }

  @ResolveField()
  games({ steps }: PlayerRating): number {
    return steps.length;
  }

  @ResolveField()
  isProvisional({ latest }: PlayerRating): boolean {
    return isProvisional(latest);
  }

  @ResolveField()
  latest({ steps }: PlayerRating): StepNode {
    return stepNode(steps, steps.length - 1);
  }

  @ResolveField()
  peak({ steps }: PlayerRating): StepNode | null {
    const [peak] = steps
      .filter((step) => !isProvisional(step))
      .sort((one, other) => other.rating - one.rating);
    return peak ? stepNode(steps, steps.indexOf(peak)) : null;
  }

  @ResolveField()
  history(@Parent() { steps }: PlayerRating, @Args('most') most: number): StepNode[] {
    if (most < 2 || most > LONGEST_LIST) throw badInput(`"most" must be from 2 to ${LONGEST_LIST}.`);
    const length = Math.min(most, steps.length);
    const stride = (steps.length - 1) / Math.max(1, length - 1);
    return Array.from({ length }, (_, index) => stepNode(steps, Math.round(index * stride)));
  }
}
