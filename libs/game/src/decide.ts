import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { GameCommand, GameContext } from './commands';
import type { GameEvent } from './events';
import type { Game } from './game';
import { addBot, cancel, join, leave, startWithAbsentees } from './lobby';
import { play } from './play';
import { rule } from './rule';
import { confirmSheet, scoreAtTable } from './table/scoring';
import { sendToTable, takeScoring } from './table/setting-up';
import { isTyped } from './table/table';

/** With real dice everything that a player does goes through the scorer, so that the sheet has one writer. */
function isForTheScorer({ summary }: Game, command: GameCommand): boolean {
  if (command.type === 'MakeMove' || command.type === 'Resign') return isTyped(summary);
  return ['JoinGame', 'LeaveGame', 'AddBot', 'StartGame'].includes(command.type);
}

export function decideGame(game: Game, command: GameCommand, context: GameContext): Decision<GameEvent> {
  if (game.summary.status === 'cancelled') return refuse('game-cancelled', 'This game was cancelled.');
  if (command.type === 'Rule') return rule(game, command.ruling, context);
  if (command.type === 'ConfirmSheet') return confirmSheet(game, { ...command, own: true });
  // Its seed is public by now, so nothing may be drawn from it again.
  if (game.summary.status === 'finished') return refuse('game-over', 'This game is over.');
  if (game.summary.table && isForTheScorer(game, command))
    return refuse('at-table', 'This game is played at a table, so that is for its scorer to enter.');
  switch (command.type) {
    case 'JoinGame':
      return join(game, command, context);
    case 'LeaveGame':
      return leave(game, command.seat);
    case 'AddBot':
      return addBot(game, command.player, context);
    case 'StartGame':
      return startWithAbsentees(game, context);
    case 'CancelGame':
      return cancel(game);
    case 'RenewSeed':
      return accept({ type: 'SeedRenewed', commitment: command.commitment });
    case 'SendToTable':
      return sendToTable(game, command.side);
    case 'TakeScoring':
      return takeScoring(game, command.scorer);
    case 'ScoreAtTable':
      return scoreAtTable(game, command.step, command.entry, context);
    default:
      return play(game, command, context);
  }
}
