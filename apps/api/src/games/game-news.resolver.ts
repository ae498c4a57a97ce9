import { Args, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { at } from '@spellkeeper/decider';
import { Ledger, type StoredEvent } from '@spellkeeper/ledger';
import type { GraphqlContext } from '../graphql/context';
import { badInput } from '../graphql/errors';
import type { GameNews } from './game-answer';
import { gameStream } from './game-stream';
import { Games, type FoldedGame } from './games';
import { GameSight, type VisibleEvent } from './game-sight';

// These field resolvers run for every move, so their parameters have no decorators, and Nest calls them directly.

@Resolver('GameReceipt')
export class GameReceiptResolver {
  constructor(
    private readonly games: Games,
    private readonly sight: GameSight,
  ) {}

  @ResolveField()
  events(
    { id, events }: GameNews,
    _: unknown,
    { actor }: GraphqlContext,
  ): VisibleEvent[] | Promise<VisibleEvent[]> {
    return this.sight.events(id, events, actor);
  }

  @ResolveField()
  game({ id, version }: GameNews): Promise<FoldedGame | null> {
    return this.games.fold(id, version);
  }
}

@Resolver('GameUpdate')
export class GameUpdateResolver extends GameReceiptResolver {
  constructor(
    games: Games,
    sight: GameSight,
    private readonly ledger: Ledger,
  ) {
    super(games, sight);
  }

  @Subscription('gameUpdates', {
    resolve: (events: StoredEvent[], { game }: { game: string }): GameNews => {
      return { id: game, version: at(events, events.length - 1).version, events };
    },
  })
  async gameUpdates(
    @Args('game') id: string,
    @Args('after') after: number,
  ): Promise<AsyncIterator<StoredEvent[]>> {
    const { version } = await this.ledger.read(gameStream, id, Math.max(after, 1));
    if (version === 0) throw badInput('There is no such game.');
    if (after < 0 || after > version)
      throw badInput(`"after" must be from 0 to the game's version, ${version}.`);
    return this.ledger.follow(gameStream, id, after);
  }

  @ResolveField()
  now(): number {
    return Date.now();
  }
}

@Resolver('GameEvent')
export class GameEventResolver {
  @ResolveField()
  bodyDigest(event: VisibleEvent): string {
    return event.digest();
  }
}
