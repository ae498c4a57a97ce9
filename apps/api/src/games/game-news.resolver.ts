import { Args, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { at } from '@spellkeeper/decider';
import { Ledger, type StoredEvent } from '@spellkeeper/ledger';
import { badInput } from '../graphql/errors';
import type { GameNews } from './game-answer';
import { gameStream } from './game-stream';
import { Games, type FoldedGame } from './games';
import { visibleEvent, type VisibleEvent } from './visible-event';

// These field resolvers run for every move, so they take their parent with no decorator, which Nest calls directly.

@Resolver('GameReceipt')
export class GameReceiptResolver {
  constructor(private readonly games: Games) {}

  @ResolveField()
  events({ events }: GameNews): VisibleEvent[] {
    return events.map(visibleEvent);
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
    private readonly ledger: Ledger,
  ) {
    super(games);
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
