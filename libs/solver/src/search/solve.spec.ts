import { wordListOf } from '@spellkeeper/lexicon';
import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { DEFAULT_OPTIONS, rolledDie, scoreHand, starterWizardWords } from '@spellkeeper/wxyzaerds';
import { exhaustiveBest } from '../testing/exhaustive';
import { randomProblem } from '../testing/random-problems';
import { solve } from './solve';

/** For a longer comparison, as docs/solver.md says. */
const ROUNDS = Number(process.env.SOLVER_ROUNDS ?? 1);

const listOf = (words) => wordListOf(words.match(/\w+/g) ?? []);
const english = { dictionary: englishDictionary(), wizardWords: starterWizardWords };

function problem(
  faces,
  { words = '', wizard = '', added = '', accepted = [], cobra = 'formula', ...rules } = {},
) {
  const options = { ...DEFAULT_OPTIONS, ...rules };
  const dice = [...faces].map((face, die) => rolledDie(options, die, face, null));
  const wordLists = { dictionary: listOf(words), wizardWords: listOf(wizard), addedWords: listOf(added) };
  return [{ options, acceptedWords: accepted }, { dice, cobra }, wordLists];
}

const inEnglish = (faces, budget) => solve(...problem(faces).with(2, english), budget);

it.each([
  ['nothing', 'QQVV', {}, '', 0],
  ['a crossing', 'WANDOG', { words: 'DOG', wizard: 'WAND' }, 'DOG WAND', 34],
  ['a block', 'AAAAAAAAA', { words: 'AAA' }, 'AAA AAA AAA AAA AAA AAA', 54],
  ['separate groups', 'CATDOG', { words: 'CAT DOG' }, 'CAT DOG', 15],
  ['an AlphaBeta across a Word', 'WXYZOO', { words: 'ZOO' }, 'WXYZ ZOO', 19],
  ['a long AlphaBeta', 'GHIJKLMNO', {}, 'GHIJKLMNO', 27],
  ['the wild at a junction', 'JMZP?', { words: 'JAM ZAP ZIP' }, 'JAM ZAP', 20],
  [
    'the wild for a rolled letter that a Wizard Word needs more',
    'HEXJT?',
    { words: 'JET', wizard: 'HEX' },
    'HEX JET',
    41,
  ],
  ['no word that only costs points', 'A??', { words: 'ATE' }, 'ABC', 1],
  ['the Cobra Word, once', 'TRUTHRUTH', { cobra: 'truth' }, 'TRUTH TRUTH', 39],
  ['the Key', 'WXYZAERDS', {}, 'WXYZAERDS', 113],
  ['WXYZAERDS in other colours', 'SDREAZYXW', {}, 'WXYZAERDS', 87],
  ['two WXYZAERDS, of which one is the Key', 'SDREAZYXWWXYZAERDS', {}, 'WXYZAERDS WXYZAERDS', 249],
  ['two-letter words, where allowed', 'AXOX', { words: 'AX OX', shortestWord: 2 }, 'AX AX OX', 46],
  ['no two-letter words otherwise', 'AXOX', { words: 'AX OX' }, '', 0],
  ['a claimed Wizard Word', 'ZOG', { accepted: [{ word: 'ZOG', as: 'wizard-word' }] }, 'ZOG', 21],
  ['a Dictionary’s added word', 'ZOG', { added: 'ZOG' }, 'ZOG', 12],
  ['by other values', 'JZIG', { words: 'JIG ZIG', letterValues: 'scrabble' }, 'ZIG', 16],
])('finds %s', (_, faces, terms, runs, total) => {
  const solution = solve(...problem(faces, terms));
  const texts = solution.score.formations.map(({ text }) => text).sort();
  expect([texts.join(' '), solution.total, solution.proved]).toEqual([runs, total, true]);
});

it('does not cross two wilds with letters that no one word has together', () => {
  // ?Z? is AZA or OZO, and the words that could cross it need an A at one end and an O at the other.
  const given = problem('Z??JKQV', { words: 'AZA OZO JAK QOV' });
  expect(solve(...given).total).toBe(exhaustiveBest(...given));
});

it.each([
  ['up to seven dice', 80, (seed) => ({ dice: 4 + (seed % 4) })],
  ['eight or nine dice', 30, (seed) => ({ dice: 8 + (seed % 2), words: 10, mostWilds: 1 })],
  ['ten to twelve dice', 20, (seed) => ({ dice: 10 + (seed % 3), words: 4, mostWilds: 0 })],
])(
  'agrees with a plain exhaustive search on %s, under made-up lists and house rules',
  (name, count, sizeOf) => {
    for (let seed = 0; seed < count * ROUNDS; seed++) {
      const [table, roll, wordLists] = randomProblem(`${name}/${seed}`, sizeOf(seed));
      const { layout, total, proved } = solve(table, roll, wordLists);
      const scored = scoreHand(table, roll, layout, wordLists).value.total;
      const best = exhaustiveBest(table, roll, wordLists);
      expect({ seed, total, scored, proved }).toEqual({ seed, total: best, scored: best, proved: true });
    }
  },
  60_000 * ROUNDS,
);

it('proves nine dice whatever the budget', () => {
  expect(inEnglish('WANDOG?ET', { steps: 0, isTimeUp: () => true })).toMatchObject({
    total: 66,
    proved: true,
  });
});

it('claims a proof only for the best total, wherever the budget cuts it short', () => {
  const best = inEnglish('TCEZMOOKVS').total;
  const answers = Array.from({ length: 24 }, (_, step) =>
    inEnglish('TCEZMOOKVS', { steps: 1_000 * 1.3 ** step }),
  );
  expect(new Set(answers.map(({ proved }) => proved))).toEqual(new Set([false, true]));
  expect(answers.filter(({ proved, total }) => proved && total !== best)).toEqual([]);
});

it('lays eighteen dice fairly with no time at all, and better with more', () => {
  const hurried = inEnglish('TCEZMOOKVSXOZMAQLV', { isTimeUp: () => true });
  const careful = inEnglish('TCEZMOOKVSXOZMAQLV', { steps: 300_000 });
  expect([hurried.proved, careful.proved]).toEqual([false, false]);
  expect(hurried.total).toBeGreaterThan(100);
  expect(careful.total).toBeGreaterThan(hurried.total);
});
