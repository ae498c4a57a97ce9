import { commitTo } from '@spellkeeper/chance';
import { accept, fold, refuse, type Decision } from '@spellkeeper/decider';
import type { GameCommand, GameContext } from './commands';
import type { GameCreated, GameEvent } from './events';
import { createdGame, evolveGame, type Game } from './game';
import { askRules } from './play';
import type { GameRules } from './rules';
import { isReady, seatOf } from './summary';
import { NO_BOTS_AT_A_TABLE } from './table/setting-up';
import { isTyped } from './table/table';

export type GamePlan = Omit<
  GameCreated,
  'type' | 'rules' | 'rulesVersion' | 'commitment' | 'at' | 'circle' | 'table' | 'dictionary'
> &
  Partial<Pick<GameCreated, 'circle' | 'table' | 'dictionary'>>;

const VALUE = /^[\w-]{16,128}$/;
const BAD_VALUE = refuse(
  'bad-random-value',
  'A random value is 16 to 128 letters, digits, hyphens or underscores.',
);

export function createGame(rules: GameRules, plan: GamePlan, context: GameContext): Decision<GameEvent> {
  const { fewest, most } = rules.seats;
  if (plan.seats.length < fewest || plan.seats.length > most) {
    return refuse('wrong-number-of-players', `This game takes ${fewest} to ${most} players.`);
  }
  const players = plan.seats.flatMap(({ player }) => player ?? []);
  if (new Set(players).size < players.length)
    return refuse('seated-twice', 'Nobody can have two seats in one game.');
  if (plan.table && players.length < plan.seats.length)
    return refuse('seat-empty', 'A game at a table needs a player for every seat.');
  if (plan.table?.dice === 'typed' && plan.seats.some(({ bot }) => bot)) return NO_BOTS_AT_A_TABLE;
  const created: GameCreated = {
    type: 'GameCreated',
    rules: rules.name,
    rulesVersion: rules.version,
    commitment: commitTo(context.seed),
    at: context.now,
    table: null,
    circle: null,
    dictionary: null,
    ...plan,
    // A table keeps its own time.
    clock: plan.table ? null : plan.clock,
  };
  return startIfReady(createdGame(created, rules), [created], context);
}

export function join(
  game: Game,
  { player, value, guest }: Extract<GameCommand, { type: 'JoinGame' }>,
  context: GameContext,
): Decision<GameEvent> {
  if (!VALUE.test(value)) return BAD_VALUE;
  const ownSeat = seatOf(game.summary, [player]);
  if (ownSeat !== null) {
    if (game.summary.status !== 'waiting' || game.summary.seats[ownSeat]?.value) {
      return refuse('already-joined', 'You are already in this game.');
    }
    return startIfReady(game, [{ type: 'PlayerReady', seat: ownSeat, value }], context);
  }
  const seat = emptySeat(game);
  if (seat === -1) return refuse('game-full', 'Every seat in this game is taken, but you can watch.');
  const events: GameEvent[] = [
    { type: 'SeatTaken', seat, player, bot: false, ...(guest && { guest }) },
    { type: 'PlayerReady', seat, value },
  ];
  return startIfReady(game, events, context);
}

export function leave({ summary }: Game, seat: number): Decision<GameEvent> {
  if (summary.status !== 'waiting') return refuse('game-started', 'This game has started. You can resign.');
  if (summary.board)
    return refuse('seat-not-yours', 'Your captain gave you this seat, so you cannot give it up.');
  if (summary.seats[seat]?.player === summary.creator) {
    return refuse('host-stays', 'You created this game. You can call it off.');
  }
  return accept({ type: 'SeatLeft', seat });
}

export function addBot(game: Game, player: string, context: GameContext): Decision<GameEvent> {
  const seat = emptySeat(game);
  if (seat === -1) return refuse('game-full', 'Every seat in this game is taken.');
  return startIfReady(game, [{ type: 'SeatTaken', seat, player, bot: true }], context);
}

export function startWithAbsentees(game: Game, context: GameContext): Decision<GameEvent> {
  if (game.summary.status !== 'waiting') return refuse('game-started', 'This game has already started.');
  if (emptySeat(game) !== -1) return refuse('seat-empty', 'The game cannot start while a seat is empty.');
  // Whoever happened to move second would win on time.
  if (!game.summary.seats.some(isReady)) {
    return refuse(
      'nobody-ready',
      'Nobody at this board is ready. If nobody comes, record a forfeit instead.',
    );
  }
  return start(game, [], context);
}

/** A scorer starts the game for the whole table. If the server draws, one value stands for everyone. */
export function startWithValue(
  game: Game,
  value: string | undefined,
  context: GameContext,
): Decision<GameEvent> {
  const { status, seats } = game.summary;
  if (status !== 'waiting') return refuse('game-started', 'This game has already started.');
  if (isTyped(game.summary)) return start(game, [], context);
  if (value === undefined || !VALUE.test(value)) return BAD_VALUE;
  const ready = seats.flatMap(({ bot }, seat) => (bot ? [] : { type: 'PlayerReady', seat, value }));
  return startIfReady(game, ready, context);
}

export function cancel({ summary }: Game): Decision<GameEvent> {
  if (summary.status !== 'waiting')
    return refuse('game-started', 'This game has started, so it cannot be cancelled.');
  return accept({ type: 'GameCancelled' });
}

/** Stops a game that is no longer wanted, whether or not it has started. */
export function abandon({ summary }: Game): GameEvent[] {
  return summary.status === 'waiting' || summary.status === 'playing' ? [{ type: 'GameCancelled' }] : [];
}

function emptySeat({ summary }: Game): number {
  return summary.seats.findIndex(({ player }) => player === null);
}

function startIfReady(before: Game, events: GameEvent[], context: GameContext): Decision<GameEvent> {
  const game = fold(evolveGame, before, events);
  return game.summary.seats.every(isReady) ? start(game, events, context) : accept(...events);
}

function start(game: Game, earlier: GameEvent[], context: GameContext): Decision<GameEvent> {
  const started = { type: 'GameStarted' };
  return askRules(evolveGame(game, started), [...earlier, started], { type: 'Begin' }, context);
}
