import assert from 'node:assert/strict';
import { at, fold, type Decision } from '@spellkeeper/decider';
import { sha256 } from '@spellkeeper/digest';
import {
  createGame,
  decideGame,
  isHostEvent,
  type Game,
  type GameCommand,
  type GameEvent,
  type GamePlan,
  type GameTypes,
} from '@spellkeeper/game';
import { kindOf } from '../../apps/api/src/games/game-kinds';
import { gameStream } from '../../apps/api/src/games/game-stream';
import type { Terms } from '../../apps/api/src/games/game-maker';

export interface ScriptedMove {
  readonly seat: number;
  readonly step: number;
  readonly move: GameTypes['move'];
  /** What the rules make of it. */
  readonly events: readonly GameEvent[];
}

/** A game worked out beforehand from a known seed, so that choosing its moves is charged to nobody. */
export interface Script {
  readonly id: string;
  readonly terms: Terms;
  readonly seed: string;
  /** Each seat's contribution to the draws. */
  readonly values: readonly string[];
  /** The events before the first move. */
  readonly opening: readonly GameEvent[];
  readonly moves: readonly ScriptedMove[];
}

/**
 * Has the game's own bot play every seat to the end. The same id always gives the same game.
 * Null if it comes to wait for the house, as a tied game does, since no player makes that move.
 */
export function rehearse(id: string, terms: Terms, players: number): Script | null {
  const seats = [...Array(players).keys()];
  const kind = kindOf(terms.rules);
  const { rules } = kind;
  const seed = sha256(id);
  const values = seats.map((seat) => sha256(`${id}/${seat}`));
  const context = { now: Date.now(), seed, wordLists: kind.wordLists(null), outages: [] };
  const plan: GamePlan = {
    options: kind.options.parse(terms.options),
    clock: terms.clock,
    wordLists: Object.fromEntries(Object.entries(context.wordLists).map(([name, { hash }]) => [name, hash])),
    seats: seats.map((side) => ({ side, player: `player-${side}`, bot: false })),
    creator: null,
    board: null,
    sample: true,
  };
  const opening = [...eventsOf(createGame(rules, plan, context))];
  let game = gameAfter(null, opening);

  function send(command: GameCommand): readonly GameEvent[] {
    const events = eventsOf(decideGame(game, command, context));
    game = gameAfter(game, events);
    return events;
  }

  for (const seat of seats)
    opening.push(...send({ type: 'JoinGame', player: `player-${seat}`, value: at(values, seat) }));
  const moves: ScriptedMove[] = [];
  while (game.summary.turn) {
    if (game.summary.turn.kind === 'house') return null;
    const seat = at(game.summary.turn.seats, 0);
    const step = rules.step(game.play);
    const move = kind.bot(rules.view(game.play, seat), seat, context.wordLists);
    assert(move, `The bot has no move in ${id}.`);
    moves.push({ seat, step, move, events: send({ type: 'MakeMove', by: seat, step, move }) });
  }
  return { id, terms, seed, values, opening, moves };
}

export function eventsOf(decision: Decision<GameEvent>): readonly GameEvent[] {
  if (!decision.ok) throw new Error(`A command was refused: ${decision.refusal.message}`);
  return decision.events;
}

export function gameAfter(before: Game | null, events: readonly GameEvent[]): Game {
  const game = fold(gameStream.evolve, before, events);
  assert(game);
  return game;
}

export function historyOf({ opening, moves }: Script): GameEvent[] {
  return [...opening, ...moves.flatMap(({ events }) => events)];
}

/**
 * The host's events hold times and player ids, which differ from run to run, so only their types must match.
 * So must those of secret events, if `events` are what one player was sent.
 */
export function assertHistory(
  script: Script,
  events: readonly GameEvent[],
  of: 'ledger' | 'player' = 'ledger',
): void {
  const comparable = (event: GameEvent): GameEvent =>
    isHostEvent(event) || (of === 'player' && gameStream.events[event.type]?.secret)
      ? { type: event.type }
      : event;
  assert.deepEqual(events.map(comparable), historyOf(script).map(comparable));
}
