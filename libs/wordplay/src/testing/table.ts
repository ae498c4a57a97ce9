import { createChance } from '@spellkeeper/chance';
import { fold } from '@spellkeeper/decider';
import { specification } from '@spellkeeper/decider/testing';
import { CATEGORIES, patternOf, roundId, wordplay } from '..';
import { housePuzzles } from '../house/house-puzzles';
import { nextRound } from '../rotation';
import { wordplayOptions } from '../schema';

export const context = { chance: createChance('seed'), wordLists: { housePuzzles } };

const initialOf = (options, sides) => wordplay.initial({ options: wordplayOptions.parse(options), sides });

/**
 * The events of a game in which seat 0 moderates first. A step is an event, a command, or a function from the state
 * so far to events.
 */
export function historyOf(options, sides, steps) {
  const initial = initialOf(options, sides);
  const history = [{ type: 'FirstModeratorDrawn', seat: 0 }];
  for (const step of steps.flat(Infinity))
    history.push(...eventsOf(step, fold(wordplay.evolve, initial, history)));
  return history;
}

/** `given` for such a history. */
export function game(options = {}, sides = [0, 1, 2]) {
  const given = specification({ ...wordplay, initial: initialOf(options, sides) }, context);
  return (...steps) => given(historyOf(options, sides, steps));
}

function eventsOf(step, state) {
  if (typeof step === 'function') return step(state);
  if (!['Move', 'Resign', 'RunOutOfTime', 'Proceed'].includes(step.type)) return [step];
  const decision = wordplay.decide(state, step, context);
  if (!decision.ok) throw new Error(decision.refusal.message);
  return decision.events;
}

/** The next round begins with this puzzle, and these racks by seat. */
export const puzzle =
  (answer, racks = {}, category = 'Things') =>
  (state) => {
    const { number: round, ...plan } = nextRound(state);
    const setBy = plan.moderator;
    return [
      { type: 'RoundBegan', round, ...plan, setBy, category, pattern: patternOf(answer) },
      { type: 'PuzzleSet', round, setBy, answer },
      ...plan.guessers.map((seat) => ({ type: 'TilesDrawn', round, seat, tiles: racks[seat] ?? 'EIOLRU' })),
    ];
  };

/** A whole round in a category, won by these seats. */
export const round = (category, ...winners) => [
  puzzle('HARP', {}, category),
  (state) => [{ type: 'RoundWon', round: state.round.number, answer: 'HARP', winners }],
];

/** A round for each winner, or list of level winners, going through the categories. */
export const rounds = (...winners) =>
  winners.map((won, number) => round(CATEGORIES[number % CATEGORIES.length], ...[won].flat()));

export const thrown = (pips) => (state) => [{ type: 'DieThrown', seat: state.round.seat, pips }];

const move = (by, made) => ({ type: 'Move', by, move: made });

export const set = (by, text, category = 'Things') => move(by, { type: 'SetPuzzle', category, text });
export const throwDie = (by) => move(by, { type: 'ThrowDie' });
export const offer = (by, letter) => move(by, { type: 'OfferLetter', letter });
export const voidRound = (number) => (state) => {
  const part = roundId(number);
  return wordplay.rulings.revise(state, part, [{ kind: 'void-part', part }], {});
};
export const resign = (seat) => ({ type: 'Resign', seat });
export const runOutOfTime = { type: 'RunOutOfTime' };
export const proceed = { type: 'Proceed' };
