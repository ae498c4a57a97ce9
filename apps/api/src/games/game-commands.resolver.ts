import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { Clock } from '@spellkeeper/game';
import type { BotLevel } from '@spellkeeper/solver';
import { Sent } from '../graphql/context';
import type { Sending } from '../ledger/ledger-command';
import { newId } from '../ledger/new-id';
import { chosenGame, type GameChoiceInput } from './chosen-game';
import { CreateFriendly } from './create-friendly';
import { gameAnswer, type GameAnswer } from './game-answer';
import { GameCommand, type GameRequest } from './game-command';
import { rematchId } from './rematch';
import type { TableInput } from './table/table-seats';

interface FriendlyInput extends GameChoiceInput {
  readonly people: number;
  readonly bots: number;
  readonly botLevel: BotLevel;
  readonly clock?: Clock | null;
  readonly club?: string | null;
  readonly dictionary?: string | null;
  readonly table?: TableInput | null;
  readonly rematchOf?: string | null;
}

@Resolver()
export class GameCommandsResolver {
  constructor(private readonly commands: CommandBus) {}

  @Mutation()
  async createFriendly(@Sent() sending: Sending, @Args('input') input: FriendlyInput): Promise<GameAnswer> {
    const { rematchOf } = input;
    const command = new CreateFriendly(sending, rematchOf ? rematchId(rematchOf) : newId(), {
      type: 'CreateFriendly',
      ...chosenGame(input),
      clock: input.clock ?? null,
      people: input.people,
      bots: input.bots,
      botLevel: input.botLevel,
      club: input.club,
      dictionary: input.dictionary,
      table: input.table,
      rematchOf,
    });
    return gameAnswer(await this.commands.execute(command));
  }

  @Mutation()
  joinGame(
    @Sent() sending: Sending,
    @Args('game') game: string,
    @Args('value') value: string,
  ): Promise<GameAnswer> {
    return this.send(sending, game, { type: 'JoinGame', value });
  }

  @Mutation()
  leaveGame(@Sent() sending: Sending, @Args('game') game: string): Promise<GameAnswer> {
    return this.send(sending, game, { type: 'LeaveGame' });
  }

  @Mutation()
  addBot(
    @Sent() sending: Sending,
    @Args('game') game: string,
    @Args('level') level: BotLevel,
  ): Promise<GameAnswer> {
    return this.send(sending, game, { type: 'AddBot', level });
  }

  @Mutation()
  cancelGame(@Sent() sending: Sending, @Args('game') game: string): Promise<GameAnswer> {
    return this.send(sending, game, { type: 'CancelGame' });
  }

  @Mutation()
  startGame(@Sent() sending: Sending, @Args('game') game: string): Promise<GameAnswer> {
    return this.send(sending, game, { type: 'StartGame' });
  }

  @Mutation()
  resign(@Sent() sending: Sending, @Args('game') game: string): Promise<GameAnswer> {
    return this.send(sending, game, { type: 'Resign' });
  }

  private async send(sending: Sending, game: string, request: GameRequest): Promise<GameAnswer> {
    return gameAnswer(await this.commands.execute(new GameCommand(sending, game, request)));
  }
}
