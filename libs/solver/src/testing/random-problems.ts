import { createChance } from '@spellkeeper/chance';
import { wordListOf } from '@spellkeeper/lexicon';
import { ALPHABET, COBRA_FACES, DEFAULT_OPTIONS, rolledDie } from '@spellkeeper/wxyzaerds';

// Few letters, so that words cross and make blocks. Some hold AlphaBetas, and some a Cobra Word.
const ALPHABETS = [
  'ABCDE',
  'TRUHS',
  'WXYZA',
  'GROWTH',
  'STUVEJ',
  'AQZ',
  'ELMNT',
  'HIJKLM',
  'AEJXKBOS',
  ALPHABET,
  ALPHABET,
];

/** A roll with made-up word lists and house rules, as the first three arguments of `solve`. */
export function randomProblem(seed, { dice, words = 14, mostWilds = 2 }) {
  const chance = createChance(String(seed));
  let draws = 0;
  const below = (size) => chance.below(String(draws++), size);
  const pick = (items) => items[below(items.length)];
  const times = (count, make) => Array.from({ length: count }, make);

  const letters = pick(ALPHABETS);
  const letter = () => pick(below(15) === 0 ? ALPHABET : letters);
  const word = () => times(pick([2, 2, 3, 3, 3, 3, 3, 4, 4, 5, 6, 9]), letter).join('');
  const wordLists = {
    dictionary: wordListOf(times(1 + below(2 * words), word)),
    wizardWords: wordListOf(times(below(words / 2), word)),
    addedWords: wordListOf(times(below(2), word)),
  };
  const clubValues = Object.fromEntries([...ALPHABET].map((each) => [each, pick([0, 0, 1, 2, 5, 99])]));
  const options = {
    ...DEFAULT_OPTIONS,
    shortestWord: pick([2, 3, 3]),
    letterValues: pick(['dice-set', 'dice-set', 'scrabble', 'two-dice', clubValues]),
  };
  const acceptedWords = times(below(3), () => ({ word: word(), as: pick(['word', 'wizard-word']) }));

  const wilds = Math.min(mostWilds, pick([0, 0, 1, 2]));
  // Listed words end to end are what makes separate groups worth having.
  const listed = times(6, () => pick(wordLists.dictionary.words())).join('');
  const spelt = pick(['', listed, { TRUHS: 'TRUTH', [ALPHABET]: listed }[letters] ?? letters]);
  const faces = [...'?'.repeat(wilds), ...spelt, ...times(dice, letter)].slice(0, dice);
  const valueDice =
    options.letterValues === 'two-dice' ? { vowels: 1 + below(6), consonants: 1 + below(6) } : null;
  const cobra = { TRUHS: 'truth', GROWTH: 'growth', ELMNT: 'element' }[letters] ?? pick(COBRA_FACES);
  const roll = { dice: faces.map((face, die) => rolledDie(options, die, face, valueDice)), cobra };
  return [{ options, acceptedWords }, roll, wordLists];
}
