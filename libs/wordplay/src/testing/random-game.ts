import { accept, fold } from '@spellkeeper/decider';
import fc from 'fast-check';
import { BLANK, ENGLISH_TILES, roundId, wordplay } from '..';
import { housePuzzles } from '../house/house-puzzles';
import { allowedCategories, nextRound } from '../rotation';
import { wordplayOptions } from '../schema';

/** A quick stand-in for hashed draws, so that thousands of games fit in a test. It notes the name of each. */
export function quickChance(seed: number) {
  let word = seed | 1;
  const next = (size) => {
    word ^= word << 13;
    word ^= word >>> 17;
    word ^= word << 5;
    return (word >>> 0) % size;
  };
  const names = [];
  const below = (name, size) => (names.push(name), next(size));
  return { next, names, below, pick: (name, items) => items[below(name, items.length)] };
}

/** So few that the pool runs dry. */
const FEW_TILES = { ...ENGLISH_TILES, A: 4, E: 5, I: 4, O: 4, U: 2, N: 5, R: 5, T: 5 };

/** Mostly small tables and short games, which are quick, but every size and option comes up. */
export const gamePlans = fc.record({
  seed: fc.noBias(fc.integer()),
  sides: fc.oneof(
    { weight: 14, arbitrary: fc.constantFrom([0, 1, 2], [0, 1, 2, 3]) },
    { weight: 3, arbitrary: fc.integer({ min: 5, max: 12 }).map((seats) => [...Array(seats).keys()]) },
    { weight: 2, arbitrary: fc.constantFrom([0, 1, 0, 1], [1, 0, 1, 0, 1, 0]) },
  ),
  options: fc.record({
    turnsAsModerator: fc.constantFrom(1, 1, 2, 3),
    tileSet: fc.constantFrom(ENGLISH_TILES, ENGLISH_TILES, FEW_TILES),
    tileSets: fc.constantFrom(1, 1, 1, 2),
    addedCategories: fc.constantFrom([], ['Films', 'Rivers']),
    puzzlesSetBy: fc.constantFrom('players', 'players', 'players', 'moderator', 'house'),
  }),
  /** In a thousand turns, how many bring a time-out, a resignation or a void round. */
  mishaps: fc.constantFrom(0, 0, 10, 200),
});

const SHORT_ANSWERS = [...'BCDFGHLMNPRST'].flatMap((first) =>
  [...'AEIOU'].map((vowel) => `${first}${vowel}'N`),
);

function mishap(state, next) {
  const seat = next(state.players.length);
  const roll = next(20);
  if (roll === 0 && wordplay.view(state, seat).may.resign) return { type: 'Resign', seat };
  const number = 1 + next(state.rounds.length + 1);
  const voidable =
    number === state.round?.number || (!state.playOff && state.rounds[number - 1]?.outcome === 'won');
  if (roll === 1 && voidable && state.rounds.length < 20) return { kind: 'void-part', part: roundId(number) };
  return { type: 'RunOutOfTime' };
}

/** Guessers peek at the answer, which keeps rounds short, and still miss whenever they hold nothing useful. */
export function chooseCommand(state, next, mishaps) {
  const { round, secrets } = state;
  const by = round ? round.seat : nextRound(state)?.moderator;
  if (by === undefined || by === 'house') return { type: 'Proceed' };
  if (next(1000) < mishaps) return mishap(state, next);
  if (!round) {
    const allowed = allowedCategories(state);
    const category = allowed[next(2) * next(allowed.length)];
    const drawn = next(4) === 0 && !state.options.addedCategories.includes(category);
    return {
      type: 'Move',
      by,
      move: { type: 'SetPuzzle', category, text: drawn ? null : SHORT_ANSWERS[state.rounds.length] },
    };
  }
  if (round.pips === null) return { type: 'Move', by, move: { type: 'ThrowDie' } };
  const rack = secrets.racks[by];
  const needed = [...secrets.answer].find(
    (letter, square) => round.shown[square] === BLANK && rack.includes(letter),
  );
  return { type: 'Move', by, move: { type: 'OfferLetter', letter: needed ?? rack[next(rack.length)] } };
}

/** Plays a game to its end, showing `watch` each command's events and the state that they leave. */
export function playRandomGame({ seed, sides, options, mishaps }, watch = (_state, _events) => {}) {
  const chance = quickChance(seed);
  const initial = wordplay.initial({ options: wordplayOptions.parse(options), sides });
  const events = [];
  let state = initial;
  for (let commands = 0; state.phase !== 'over'; commands++) {
    if (commands > 50_000) throw new Error('The game does not end.');
    const command = commands === 0 ? { type: 'Begin' } : chooseCommand(state, chance.next, mishaps);
    const decision = command.part
      ? accept(...wordplay.rulings.revise(state, command.part, [command], {}))
      : wordplay.decide(state, command, { chance, wordLists: { housePuzzles } });
    if (!decision.ok) throw new Error(decision.refusal.message);
    events.push(...decision.events);
    state = fold(wordplay.evolve, state, decision.events);
    watch(state, decision.events);
  }
  return { initial, state, events, drawNames: chance.names };
}
