import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { at } from '@spellkeeper/decider';
import {
  decideGame,
  type GameCommand as HostCommand,
  type GameSummary,
  type GameTypes,
} from '@spellkeeper/game';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import type { BotLevel } from '@spellkeeper/solver';
import { hireBot } from '../bots/house-bots';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import { guestMark, type Actor } from '../policy/actor';
import { GameContexts } from './game-contexts';
import { GameRoles, seatHeldBy } from './game-roles';
import { gameStream, NO_SUCH_GAME } from './game-stream';

/** What a sender says. Who they are in the game is never taken from them. */
export type GameRequest =
  | { readonly type: 'JoinGame'; readonly value: string }
  | { readonly type: 'AddBot'; readonly level: BotLevel }
  | { readonly type: 'MakeMove'; readonly step: number; readonly move: GameTypes['move'] }
  | {
      readonly type: 'LeaveGame' | 'Resign' | 'StartGame' | 'CancelGame' | 'CheckClock' | 'TakeHouseTurn';
    };

export class GameCommand extends LedgerCommand<GameRequest> {}

@CommandHandler(GameCommand)
export class GameCommandHandler implements ICommandHandler<GameCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly roles: GameRoles,
    private readonly contexts: GameContexts,
  ) {}

  execute(command: GameCommand): Promise<Outcome> {
    return this.gate.run(command, gameStream, {
      // With no game there is nothing to protect, and the sender should hear the real cause.
      roles: (game, actor) => (game ? this.roles.of(game.summary, actor) : ['host', 'player', 'moderator']),
      decide: async (game, actor, transaction) => {
        if (!game) return NO_SUCH_GAME;
        const asked = hostCommand(command.body, game.summary, actor, transaction);
        return decideGame(game, asked, await this.contexts.of(game, transaction.now));
      },
    });
  }
}

function hostCommand(
  request: GameRequest,
  game: GameSummary,
  actor: Actor,
  transaction: Transaction,
): HostCommand {
  const seat = seatHeldBy(game, actor);
  switch (request.type) {
    case 'JoinGame':
      return {
        ...request,
        player: (seat !== null && at(game.seats, seat).player) || actor.id,
        ...guestMark(actor),
      };
    case 'MakeMove':
      // The policy lets through only players and the Moderator.
      return { type: 'MakeMove', step: request.step, move: request.move, by: seat ?? 'moderator' };
    case 'LeaveGame':
    case 'Resign':
      if (seat === null) throw new Error(`The policy let someone with no seat send ${request.type}.`);
      return { type: request.type, seat };
    case 'AddBot':
      return {
        type: 'AddBot',
        player: hireBot(
          transaction,
          request.level,
          game.seats.map(({ player }) => player),
        ),
      };
    default:
      return { type: request.type };
  }
}
