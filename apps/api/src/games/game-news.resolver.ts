import { Args, Context, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { at } from '@spellkeeper/decider';
import { Ledger, type StoredEvent } from '@spellkeeper/ledger';
import type { GraphqlContext } from '../graphql/context';
import { badInput } from '../graphql/errors';
import type { Shareable } from '../graphql/shared-answers';
import type { Actor } from '../policy/actor';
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

/** What GraphQL's `GameUpdate` is resolved from. */
interface GameUpdate extends Shareable {
  readonly id: string;
  readonly version: number;
  readonly events: readonly VisibleEvent[];
}

function updateOf(id: string, events: readonly VisibleEvent[]): GameUpdate {
  const { version } = at(events, events.length - 1);
  const seen = events.reduce((marks, { body }) => marks + (body ? '+' : '-'), '');
  return { id, version, events, sameAs: `${id} ${version}${seen}` };
}

@Resolver('GameUpdate')
export class GameUpdateResolver {
  constructor(
    private readonly games: Games,
    private readonly sight: GameSight,
    private readonly ledger: Ledger,
  ) {}

  @Subscription('gameUpdates', { resolve: (update: GameUpdate) => update })
  async gameUpdates(
    @Args('game') id: string,
    @Args('after') after: number,
    @Context('actor') actor: Actor | null,
  ): Promise<AsyncIterator<GameUpdate>> {
    const { version } = await this.ledger.read(gameStream, id, Math.max(after, 1));
    if (version === 0) throw badInput('There is no such game.');
    if (after < 0 || after > version)
      throw badInput(`"after" must be from 0 to the game's version, ${version}.`);
    const update = (stored: StoredEvent[]): GameUpdate | Promise<GameUpdate> => {
      const seen = this.sight.events(id, stored, actor);
      return seen instanceof Promise ? seen.then((events) => updateOf(id, events)) : updateOf(id, seen);
    };
    // The mover's own update waits a step, so that it never delays the news for the others.
    return this.ledger
      .follow(gameStream, id, after)
      .map((stored) =>
        at(stored, 0).sender === actor?.id ? Promise.resolve(stored).then(update) : update(stored),
      );
  }

  @ResolveField()
  game({ id, version }: GameUpdate): Promise<FoldedGame | null> {
    return this.games.fold(id, version);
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
