import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Names } from '../accounts/names';
import { Players, type Player } from '../accounts/players';
import { Games, type GameNode } from '../games/games';
import { answer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import { known } from '../leagues/records/league-tables';
import type { Sending } from '../ledger/ledger-command';
import { newId } from '../ledger/new-id';
import type { Actor } from '../policy/actor';
import { Calling, type FriendlyNode } from './calling';
import { FriendlyCommand, type Proposal } from './friendly-command';
import { decideFriendly, friendlyGameId, isFull, type FriendlyChange } from './friendly-fixture';

type FriendlyAnswer = Promise<Answer<FriendlyNode>>;

interface SeatArguments {
  readonly friendlyId: string;
  readonly board: number;
  readonly side: number;
}

interface BoardNode {
  readonly number: number;
  readonly game: GameNode | null;
  readonly seats: { player: Player | null; viewerCanTake: boolean; viewerCanFree: boolean }[];
}

@Resolver('Viewer')
export class FriendliesResolver {
  constructor(
    private readonly bus: CommandBus,
    private readonly calling: Calling,
  ) {}

  @Query()
  friendlyFixture(
    @Args('id') id: string,
    @Context() { actor }: GraphqlContext,
  ): Promise<FriendlyNode | null> {
    return this.calling.friendly(id, actor);
  }

  @ResolveField()
  friendlyFixtures(viewer: Actor): Promise<FriendlyNode[]> {
    return this.calling.friendliesOf(viewer);
  }

  @Mutation()
  proposeFriendly(
    @Sent() sending: Sending,
    @Args()
    { callId, answerId, boards, hands }: { callId: string; answerId: string; boards: number; hands: number },
  ): FriendlyAnswer {
    return this.send(sending, newId(), {
      type: 'ProposeFriendly',
      caller: callId,
      answer: answerId,
      boards,
      hands,
    });
  }

  @Mutation()
  agreeFriendly(@Sent() sending: Sending, @Args('friendlyId') id: string): FriendlyAnswer {
    return this.send(sending, id, { type: 'AgreeFriendly' });
  }

  @Mutation()
  dropFriendly(@Sent() sending: Sending, @Args('friendlyId') id: string): FriendlyAnswer {
    return this.send(sending, id, { type: 'DropFriendly' });
  }

  @Mutation()
  takeFriendlySeat(
    @Sent() sending: Sending,
    @Args() { friendlyId, board, side }: SeatArguments,
  ): FriendlyAnswer {
    return this.send(sending, friendlyId, { type: 'TakeFriendlySeat', board, side });
  }

  @Mutation()
  freeFriendlySeat(
    @Sent() sending: Sending,
    @Args() { friendlyId, board, side }: SeatArguments,
  ): FriendlyAnswer {
    return this.send(sending, friendlyId, { type: 'FreeFriendlySeat', board, side });
  }

  private async send(sending: Sending, id: string, request: Proposal | FriendlyChange): FriendlyAnswer {
    const outcome = await this.bus.execute(new FriendlyCommand(sending, id, request));
    return answer(outcome, 'FriendlyFixture', (receipt) =>
      known(this.calling.friendly(receipt.id, sending.actor)),
    );
  }
}

function allows(fixture: FriendlyNode, change: FriendlyChange, { actor }: GraphqlContext): boolean {
  return (
    actor !== null && decideFriendly(fixture, change, { player: actor.id, sides: fixture.viewerSides }).ok
  );
}

@Resolver('FriendlyFixture')
export class FriendlyFixtureResolver {
  constructor(
    private readonly games: Games,
    private readonly names: Names,
    private readonly players: Players,
  ) {}

  @ResolveField()
  async sides(fixture: FriendlyNode): Promise<{ name: string; boardPoints: number }[]> {
    const results = (await this.gamesOf(fixture)).flatMap((game) => game?.summary.result ?? []);
    const shares = results.filter(({ voided }) => !voided).map(({ winners }) => winners);
    return Promise.all(
      fixture.parties.map(async ({ id }, side) => ({
        name: await this.names.load(id),
        boardPoints: shares.reduce(
          (sum, winners) => sum + (winners.includes(side) ? 1 / winners.length : 0),
          0,
        ),
      })),
    );
  }

  @ResolveField()
  async boards(fixture: FriendlyNode, _: unknown, context: GraphqlContext): Promise<BoardNode[]> {
    const games = await this.gamesOf(fixture);
    const boards = fixture.boards.map(async (players, index) => {
      const board = index + 1;
      const game = games[index] ?? null;
      // Until its game starts, a player can still give the seat up to someone else.
      const seats = (game?.summary.seats.map(({ player }) => player) ?? players).map(
        async (player, side) => ({
          player: player === null ? null : await this.players.load(player),
          viewerCanTake: allows(fixture, { type: 'TakeFriendlySeat', board, side }, context),
          viewerCanFree: allows(fixture, { type: 'FreeFriendlySeat', board, side }, context),
        }),
      );
      return { number: board, game, seats: await Promise.all(seats) };
    });
    return Promise.all(boards);
  }

  @ResolveField()
  async isOver(fixture: FriendlyNode): Promise<boolean> {
    const games = await this.gamesOf(fixture);
    return games.every((game) => game?.summary.status === 'finished' || game?.summary.status === 'cancelled');
  }

  @ResolveField()
  viewerCanAgree(fixture: FriendlyNode, _: unknown, context: GraphqlContext): boolean {
    return allows(fixture, { type: 'AgreeFriendly' }, context);
  }

  @ResolveField()
  viewerCanDrop(fixture: FriendlyNode, _: unknown, context: GraphqlContext): boolean {
    return allows(fixture, { type: 'DropFriendly' }, context);
  }

  private gamesOf({ id, boards }: FriendlyNode): Promise<(GameNode | null)[]> {
    return Promise.all(
      boards.map(async (players, index) =>
        isFull(players) ? this.games.load(friendlyGameId(id, index + 1)) : null,
      ),
    );
  }
}
