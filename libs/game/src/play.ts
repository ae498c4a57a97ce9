import { createChance } from '@spellkeeper/chance';
import { accept, fold, refuse, type Decision } from '@spellkeeper/decider';
import { restoreClock, switchClocks } from './clock';
import type { GameCommand, GameContext } from './commands';
import type { GameEvent, HostEvent } from './events';
import { evolveGame, type Game } from './game';
import { outcomeOf, scoresOf } from './outcome';
import type { GameTypes, RulesCommand, Turn } from './rules';
import { isTyped } from './table/table';

export type PlayCommand = Extract<
  GameCommand,
  { type: 'MakeMove' | 'Resign' | 'CheckClock' | 'TakeHouseTurn' }
>;

export function play(before: Game, command: PlayCommand, context: GameContext): Decision<GameEvent> {
  if (before.summary.status === 'waiting') {
    return refuse('game-not-started', 'This game starts once all its players are ready.');
  }
  const restored = restoreClock(before.summary, context.outages, context.now);
  const earlier = restored ? [restored] : [];
  const game = fold(evolveGame, before, earlier);
  const { turn } = game.summary;
  const timeIsUp = context.now >= (turn?.deadline ?? Infinity);

  switch (command.type) {
    case 'MakeMove':
      if (command.step !== game.rules.step(game.play)) {
        return refuse('stale-move', 'The game has moved on since you chose that, perhaps in another tab.');
      }
      if (timeIsUp) return refuse('out-of-time', 'The time for that move has run out.');
      return askRules(game, earlier, { type: 'Move', by: command.by, move: command.move }, context);
    case 'Resign':
      return askRules(game, earlier, { type: 'Resign', seat: command.seat }, context);
    case 'CheckClock':
      return timeIsUp ? askRules(game, earlier, { type: 'RunOutOfTime' }, context) : accept(...earlier);
    case 'TakeHouseTurn':
      return turn?.kind === 'house' ? askRules(game, earlier, { type: 'Proceed' }, context) : accept();
  }
}

/** Has the rules decide, then adds what follows for the host: a new turn, or the end. `game` already shows `earlier`. */
export function askRules(
  game: Game,
  earlier: readonly GameEvent[],
  command: RulesCommand<GameTypes['move']>,
  context: GameContext,
): Decision<GameEvent> {
  const values = game.summary.seats.map(({ value }) => value ?? '');
  const chance = createChance(context.seed, values);
  const decision = game.rules.decide(game.play, command, { chance, wordLists: context.wordLists });
  if (!decision.ok) return decision;
  const sequel = whatFollows(game, fold(game.rules.evolve, game.play, decision.events), context);
  return accept(...earlier, ...decision.events, ...(sequel ? [sequel] : []));
}

export function ending(game: Game, play: unknown, { seed }: GameContext): HostEvent {
  return { type: 'GameEnded', ...outcomeOf(game, play), seed };
}

/** A typed-in game waits to be handed in, so that a slip in its last entry can be undone like any other. */
const HANDING_IN: Turn = { kind: 'sheet', name: 'sheet', seats: [] };

export function whatFollows(game: Game, play: unknown, context: GameContext): HostEvent | null {
  const { rules, summary } = game;
  const { now } = context;
  const turn = rules.turn(play) ?? (isTyped(summary) ? HANDING_IN : null);
  if (!turn) return ending(game, play, context);
  const scores = scoresOf(game, play);
  const scored = scores.some((score, seat) => score !== summary.scores[seat]);
  if (summary.turn && sameTurn(summary.turn, turn) && !scored) return null;
  const { timeLeft, deadline } = switchClocks(summary, turn, now);
  // One of several answering a decision, or a score changing in mid-turn, does not renew the time.
  const goesOn = summary.turn?.kind === turn.kind && summary.turn.name === turn.name;
  return {
    type: 'TurnBegan',
    kind: turn.kind,
    name: turn.name,
    seats: [...turn.seats],
    botAwaited: turn.seats.some((seat) => summary.seats[seat]?.bot),
    at: now,
    deadline: goesOn ? summary.turn.deadline : deadline,
    timeLeft,
    scores,
  };
}

function sameTurn(one: Turn, other: Turn): boolean {
  return one.name === other.name && one.kind === other.kind && one.seats.join() === other.seats.join();
}
