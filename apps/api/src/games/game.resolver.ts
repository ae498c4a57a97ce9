import { Args, Context, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import {
  isReady,
  isRuled,
  isPassed,
  seatOf,
  type Clock,
  type GameStatus,
  type Turn,
} from '@spellkeeper/game';
import { Ledger } from '@spellkeeper/ledger';
import { Players } from '../accounts/players';
import { enumValues } from '../graphql/enums';
import { badInput } from '../graphql/errors';
import { paginate, type Connection, type PageArguments } from '../graphql/pagination';
import type { Actor } from '../policy/actor';
import { permits } from '../policy/policy';
import { GameRoles } from './game-roles';
import { gameStream } from './game-stream';
import { Games, type GameFilter, type GameNode } from './games';
import { GameSight, type VisibleEvent } from './game-sight';
import { barToRematch, rematchId } from './rematch';

export const gameEnums = {
  ClockSpan: enumValues(['hand', 'game']),
  GameStatus: enumValues(['waiting', 'playing', 'finished', 'cancelled']),
  TurnKind: enumValues(['play', 'decision', 'house', 'sheet']),
};

interface SeatNode {
  readonly number: number;
  readonly side: number;
  readonly playerId: string | null;
  readonly ready: boolean;
  readonly score: number;
  readonly rank: number | null;
  readonly won: boolean;
}

interface GameViewer extends GameNode {
  readonly seat: number | null;
  readonly moderates: boolean;
  readonly mayHost: boolean;
  readonly mayStart: boolean;
}

@Resolver('Game')
export class GameResolver {
  constructor(
    private readonly games: Games,
    private readonly roles: GameRoles,
    private readonly sight: GameSight,
    private readonly ledger: Ledger,
  ) {}

  @Query()
  game(@Args('id') id: string): Promise<GameNode | null> {
    return this.games.fold(id);
  }

  @ResolveField()
  rules({ summary }: GameNode): string {
    return summary.rules;
  }

  @ResolveField()
  status({ summary }: GameNode): GameStatus {
    return summary.status;
  }

  @ResolveField()
  createdAt({ summary }: GameNode): number {
    return summary.createdAt;
  }

  @ResolveField()
  sample({ summary }: GameNode): boolean {
    return summary.sample;
  }

  @ResolveField()
  clock({ summary }: GameNode): Clock | null {
    return summary.clock;
  }

  @ResolveField()
  turn({ summary }: GameNode): Turn | null {
    return summary.turn;
  }

  @ResolveField()
  commitment({ summary }: GameNode): string {
    return summary.commitment;
  }

  @ResolveField()
  seed({ summary }: GameNode): string | null {
    return summary.seed;
  }

  @ResolveField()
  voided({ summary }: GameNode): boolean {
    return summary.result?.voided ?? false;
  }

  @ResolveField()
  ruled({ summary }: GameNode): boolean {
    return isRuled(summary);
  }

  @ResolveField()
  seats({ summary: { seats, scores, result } }: GameNode): SeatNode[] {
    return seats.map((seat, number) => ({
      number,
      side: seat.side,
      playerId: seat.player,
      ready: isReady(seat),
      score: scores[number] ?? 0,
      rank: result?.sides[seat.side]?.rank ?? null,
      won: result?.winners.includes(seat.side) ?? false,
    }));
  }

  @ResolveField()
  async wordLists(node: GameNode): Promise<{ name: string; hash: string }[]> {
    const { game } = await this.games.whole(node);
    return Object.entries(game.created.wordLists).map(([name, hash]) => ({ name, hash }));
  }

  @ResolveField()
  async version(node: GameNode): Promise<number> {
    return (await this.games.whole(node)).version;
  }

  @ResolveField()
  async step(node: GameNode): Promise<number> {
    const { rules, play } = (await this.games.whole(node)).game;
    return rules.step(play);
  }

  @ResolveField()
  async view(@Parent() node: GameNode, @Context('actor') actor: Actor | null): Promise<object> {
    return this.sight.view(await this.games.whole(node), actor);
  }

  @ResolveField()
  events(
    @Parent() { id }: GameNode,
    @Args() page: PageArguments,
    @Context('actor') actor: Actor | null,
  ): Promise<Connection<VisibleEvent>> {
    return paginate(page, {
      fetch: async (after, take) =>
        this.sight.events(id, await this.ledger.history(gameStream, id, after ?? 0, take), actor),
      placeOf: ({ version }) => version,
      largestPage: 1_000,
    });
  }

  @ResolveField()
  async rematch(
    @Parent() { id, summary }: GameNode,
    @Context('actor') actor: Actor | null,
  ): Promise<GameNode | null> {
    return actor && !barToRematch(summary, actor) ? this.games.fold(rematchId(id)) : null;
  }

  @Subscription('rematchChanged', { resolve: (rematch: GameNode) => rematch })
  async rematchChanged(
    @Args('game') id: string,
    @Context('actor') actor: Actor | null,
  ): Promise<AsyncIterator<GameNode | null>> {
    const first = await this.games.fold(id);
    if (!actor || barToRematch(first?.summary, actor))
      throw badInput('Only a player of a finished game can follow its rematch.');
    const rematch = rematchId(id);
    return this.ledger
      .follow(gameStream, rematch, 0)
      .map((events) => this.games.fold(rematch, events.at(-1)?.version));
  }

  @ResolveField()
  async viewer(
    @Parent() { id, summary }: GameNode,
    @Context('actor') actor: Actor | null,
  ): Promise<GameViewer> {
    const roles = actor ? await this.roles.of(summary, actor) : [];
    const waiting = summary.status === 'waiting';
    return {
      id,
      summary,
      seat: isPassed(summary) ? null : seatOf(summary, actor?.playerIds ?? []),
      moderates: roles.includes('moderator'),
      mayHost: waiting && permits('CancelGame', actor, roles),
      mayStart: waiting && !summary.table && permits('StartGame', actor, roles),
    };
  }
}

@Resolver('Seat')
export class SeatResolver {
  constructor(private readonly players: Players) {}

  @ResolveField()
  player({ playerId }: SeatNode): ReturnType<Players['load']> | null {
    return playerId === null ? null : this.players.load(playerId);
  }
}

@Resolver('Viewer')
export class ViewerGamesResolver {
  constructor(private readonly finder: Games) {}

  @ResolveField()
  games(
    @Parent() viewer: Actor,
    @Args() page: PageArguments & { filter: GameFilter },
  ): Promise<Connection<GameNode>> {
    return this.finder.playedBy(viewer.playerIds, page.filter, page);
  }
}
