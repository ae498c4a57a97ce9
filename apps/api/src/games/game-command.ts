import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { at, refuse } from '@spellkeeper/decider';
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
import { Heartbeat } from '../outages/heartbeat';
import { guestMark, type Actor } from '../policy/actor';
import { GameRoles, seatHeldBy } from './game-roles';
import { gameStream } from './game-stream';
import { Seeds } from './seeds';
import { WordListStore } from './word-list-store';

/** What a sender says. Who they are in the game is never taken from them. */
export type GameRequest =
  | { readonly type: 'JoinGame'; readonly value: string }
  | { readonly type: 'AddBot'; readonly level: BotLevel }
  | { readonly type: 'MakeMove'; readonly step: number; readonly move: GameTypes['move'] }
  | {
      readonly type: 'LeaveGame' | 'Resign' | 'StartGame' | 'CancelGame' | 'CheckClock' | 'TakeHouseTurn';
    };

export class GameCommand extends LedgerCommand<GameRequest> {}

export const NO_SUCH_GAME = refuse('no-such-game', 'There is no such game.');

@CommandHandler(GameCommand)
export class GameCommandHandler implements ICommandHandler<GameCommand> {
  constructor(
    private readonly gate: CommandGate,
    private readonly roles: GameRoles,
    private readonly seeds: Seeds,
    private readonly wordLists: WordListStore,
    private readonly heartbeat: Heartbeat,
  ) {}

  execute(command: GameCommand): Promise<Outcome> {
    return this.gate.run(command, gameStream, {
      // With no game there is nothing to protect, and the sender should hear the real cause.
      roles: (game, actor) => (game ? this.roles.of(game.summary, actor) : ['host', 'player', 'moderator']),
      decide: async (game, actor, transaction) => {
        if (!game) return NO_SUCH_GAME;
        return decideGame(game, hostCommand(command.body, game.summary, actor, transaction), {
          now: transaction.now,
          seed: await this.seeds.behind(game.summary.commitment),
          wordLists: await this.wordLists.pinned(game.created.wordLists),
          outages: await this.heartbeat.outages(),
        });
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
