import { ResolveField, Resolver } from '@nestjs/graphql';
import { isTyped } from '@spellkeeper/game';
import { Games } from '../games';

interface OfGame {
  readonly gameId: string | null;
}

async function cameFromTable(games: Games, { gameId }: OfGame): Promise<boolean> {
  const game = gameId === null ? null : await games.load(gameId);
  return game !== null && isTyped(game.summary);
}

@Resolver('Mark')
export class TypedMarkResolver {
  constructor(private readonly games: Games) {}

  @ResolveField()
  withTypedDice(mark: OfGame): Promise<boolean> {
    return cameFromTable(this.games, mark);
  }
}

@Resolver('RatedGame')
export class TypedRatedGameResolver {
  constructor(private readonly games: Games) {}

  @ResolveField()
  withTypedDice({ rating }: { readonly rating: OfGame }): Promise<boolean> {
    return cameFromTable(this.games, rating);
  }
}
