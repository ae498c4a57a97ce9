import { createChance } from '@spellkeeper/chance';
import { wordListOf } from '@spellkeeper/lexicon';
import fc from 'fast-check';
import { ALL_DICE, ALPHABET, SCRABBLE_VALUES, scoreHand, wxyzaerds } from '..';

const { turn, view } = wxyzaerds;

// Any three letters are a Wizard Word if they begin with A to F, a word if with G to P, and otherwise need a claim.
const triples = (firsts) =>
  wordListOf([...firsts].flatMap((a) => [...ALPHABET].flatMap((b) => [...ALPHABET].map((c) => a + b + c))));
export const wordLists = { wizardWords: triples('ABCDEF'), dictionary: triples('GHIJKLMNOP') };

export const games = fc.record({
  seed: fc.string(),
  sides: fc.oneof(
    fc.integer({ min: 1, max: 12 }).map((seats) => [...Array(seats).keys()]),
    fc.constantFrom([0], [0, 1], [0, 1, 0, 1], [0, 1, 2, 0, 1, 2]),
  ),
  options: fc.record({
    hands: fc.integer({ min: 1, max: 7 }),
    startingPool: fc.shuffledSubarray([...ALL_DICE], { minLength: 9, maxLength: 9 }),
    poolGrows: fc.boolean(),
    letterReroll: fc.constantFrom('up-to', 'exactly'),
    shortestWord: fc.constantFrom(2, 3),
    letterValues: fc.constantFrom('dice-set', 'scrabble', 'two-dice', { ...SCRABBLE_VALUES, E: 0 }),
    claims: fc.boolean(),
    moderated: fc.boolean(),
    ties: fc.constantFrom('play-off', 'play-off', 'stand'),
  }),
  // In a hundred commands. Players who always pass make the ties that reach lots.
  habits: fc.record({
    passes: fc.constantFrom(10, 90, 100),
    timeOuts: fc.constantFrom(0, 5, 40),
    resignations: fc.constantFrom(0, 0, 3),
  }),
});

function randomSubmission({ hand, may, ...table }, random, passes) {
  const dice = random.shuffle(hand.roll.dice).slice(0, 3);
  const word = dice.map(({ face }) => (face === '?' ? 'E' : face)).join('');
  const layout = dice.map(({ die, face }, column) => ({
    die,
    row: 4,
    column,
    letter: face === '?' ? 'E' : null,
  }));
  const score = scoreHand(table, hand.roll, layout, wordLists);
  if (random.below(100) < passes || (!score.ok && !may.claim)) return { layout: [], claim: null };
  return { layout, claim: score.ok ? null : { word, as: random.pick(['word', 'wizard-word']) } };
}

/** Every kind of move that a seat's view offers. */
function offeredMoves(seen, random, { passes }) {
  const { may, pool } = seen;
  const { fewest, most } = may.rerollLetters ?? {};
  return [
    may.roll && { type: 'Roll' },
    may.rerollCobra && { type: 'RerollCobra' },
    most && {
      type: 'RerollLetters',
      dice: random.shuffle(pool).slice(0, fewest + random.below(most - fewest + 1)),
    },
    may.submit && { type: 'SubmitHand', ...randomSubmission(seen, random, passes) },
    may.answerClaim && { type: 'AnswerClaim', accept: random.below(8) > 0 },
    may.withdrawClaim && { type: 'WithdrawClaim' },
  ].filter(Boolean);
}

export function legalCommand(state, random, habits) {
  const views = state.players.map((_, seat) => view(state, seat));
  if (random.below(100) < habits.resignations)
    return { type: 'Resign', seat: random.pick(views.filter(({ may }) => may.resign)).seat };
  const { kind } = turn(state);
  if (kind === 'house') return { type: 'Proceed' };
  if (random.below(100) < habits.timeOuts) return { type: 'RunOutOfTime' };
  const moves = views.flatMap((seen) =>
    offeredMoves(seen, random, habits).map((move) => ({ by: seen.seat, move })),
  );
  if (kind === 'decision' && state.options.moderated)
    moves.push({ by: 'moderator', move: { type: 'AnswerClaim', accept: random.below(2) > 0 } });
  return { type: 'Move', ...random.pick(moves) };
}

export function randomChoices(seed) {
  const choices = createChance(seed, ['choices']);
  let choice = 0;
  return {
    below: (size) => choices.below(`${choice++}`, size),
    pick: (items) => choices.pick(`${choice++}`, items),
    shuffle: (items) => choices.shuffle(`${choice++}`, items),
  };
}
