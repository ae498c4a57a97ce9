import { refuse, type Decision } from '@spellkeeper/decider';
import type { GameCommand, GameContext } from './commands';
import type { GameEvent } from './events';
import type { Game } from './game';
import { addBot, cancel, join, leave, startWithAbsentees } from './lobby';
import { play } from './play';
import { rule } from './rule';

export function decideGame(game: Game, command: GameCommand, context: GameContext): Decision<GameEvent> {
  if (game.summary.status === 'cancelled') return refuse('game-cancelled', 'This game was cancelled.');
  if (command.type === 'Rule') return rule(game, command.ruling, context);
  // Its seed is public by now, so nothing may be drawn from it again.
  if (game.summary.status === 'finished') return refuse('game-over', 'This game is over.');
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
    default:
      return play(game, command, context);
  }
}
