import assert from 'node:assert/strict';
import { createChance } from '@spellkeeper/chance';
import { at, fold } from '@spellkeeper/decider';
import type { Bot, GameRules, GameTypes, RulesCommand, WordLists } from '@spellkeeper/game';
import type { BotLevel } from '@spellkeeper/solver';
import { mean } from '../statistics';

/** A `Bot` as a method, so that ladders of different games can share a list. */
interface Chooser<Types extends GameTypes> {
  choose(...given: Parameters<Bot<Types>>): Types['move'] | null;
}

/** One game's bots, and the terms on which they meet. */
export interface Ladder<Types extends GameTypes = GameTypes> {
  /** For a game with more than one ladder. */
  readonly title?: string;
  readonly rules: GameRules<Types>;
  readonly options: Types['options'];
  readonly wordLists: WordLists;
  /** The two levels take alternate seats. */
  readonly seats: number;
  /** How many pairs of games two levels play, unless told. */
  readonly pairs: number;
  bot(level: BotLevel): Chooser<Types>['choose'];
}

/** How the higher level did, in a game or on average over a pair. */
export interface Outcome {
  /** Its average score for a seat, and the lower level's. */
  readonly higher: number;
  readonly lower: number;
  /** Its share of the winners. */
  readonly won: number;
}

/** Told of the processor time, in milliseconds, that each move took to choose. */
export type MoveTimer = (level: BotLevel, milliseconds: number) => void;

function playGame(ladder: Ladder, seed: string, levels: readonly BotLevel[], onMove: MoveTimer): unknown {
  const { rules, options, wordLists } = ladder;
  const context = { chance: createChance(seed), wordLists };
  let state = rules.initial({ options, sides: [...levels.keys()] });

  function moveOf(seat: number): RulesCommand<GameTypes['move']> {
    const level = at(levels, seat);
    const before = process.cpuUsage();
    const move = ladder.bot(level)(rules.view(state, seat), seat, wordLists);
    const { user, system } = process.cpuUsage(before);
    onMove(level, (user + system) / 1000);
    assert(move, `The ${level} has no move, with the seed ${seed}.`);
    return { type: 'Move', by: seat, move };
  }

  for (let command: RulesCommand<GameTypes['move']> = { type: 'Begin' }; ;) {
    const decision = rules.decide(state, command, context);
    if (!decision.ok)
      throw new Error(`A move was refused, with the seed ${seed}: ${decision.refusal.message}`);
    state = fold(rules.evolve, state, decision.events);
    const turn = rules.turn(state);
    if (!turn) return state;
    command = turn.kind === 'house' ? { type: 'Proceed' } : moveOf(at(turn.seats, 0));
  }
}

/** Two games from one seed, with the levels' seats swapped. Draws are named by seat, so each level gets the other's luck. */
export function playPair(
  ladder: Ladder,
  seed: string,
  higher: BotLevel,
  lower: BotLevel,
  onMove: MoveTimer,
): Outcome {
  const games = [0, 1].map((first): Outcome => {
    const levels = Array.from({ length: ladder.seats }, (_, seat) => (seat % 2 === first ? higher : lower));
    const state = playGame(ladder, seed, levels, onMove);
    const scoreOf = (level: BotLevel): number =>
      mean(ladder.rules.scores(state).filter((_, seat) => levels[seat] === level));
    const winners = ladder.rules.result(state)?.winners ?? [];
    return {
      higher: scoreOf(higher),
      lower: scoreOf(lower),
      won: mean(winners.map((seat) => Number(levels[seat] === higher))),
    };
  });
  const average = (figure: keyof Outcome): number => mean(games.map((game) => game[figure]));
  return { higher: average('higher'), lower: average('lower'), won: average('won') };
}
