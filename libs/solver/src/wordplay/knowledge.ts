import { sha256 } from '@spellkeeper/digest';
import type { WordList } from '@spellkeeper/lexicon';
import { answersIn, BLANK, CATEGORIES, countOf, patternOf, type OpenRound } from '@spellkeeper/wordplay';
import { cluesOf, recall, wordsIn } from './clues';
import { allOf, anyOf, type Theory } from './need';
import { senseFrom, soundOut, type SpellingSense } from './spelling-sense';

export interface Schooling {
  /** The ordinary words that it knows, in lists that each get the same weight. */
  vocabulary(): readonly WordList[];
  /** The share of the house's answers that it has heard of. */
  readonly heardOf: number;
  /** The share of the squares that must be filled before an answer can come to mind. */
  readonly dawnsAt: number;
}

// What a bot believes before it sees the board: of the whole answer, and then of each word of one that is new to it.
const HEARD_BEFORE = 0.5;
const WORD_OF_THE_CATEGORY = 0.15;
const ORDINARY_WORD = 0.45;
const UNKNOWN_WORD = 0.4;

interface Subject {
  readonly answers: readonly string[];
  readonly words: readonly string[];
  readonly sense: SpellingSense;
}

const wordsOf = (answers: readonly string[]): string[] =>
  answers.flatMap((text) => text.match(/[A-Z]+/g) ?? []);

function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

const byLength = remembered((list: WordList) => {
  const shelves: string[][] = [];
  for (const word of list.words()) (shelves[word.length] ??= []).push(word);
  return { shelves, size: shelves.reduce((sum, shelf) => sum + shelf.length, 0) };
});

/** By category. A club's own puzzles are its secret, so only the house's are studied. */
function study(housePuzzles: WordList, heardOf: number): (category: string) => Subject {
  const hasHeardOf = (answer: string): boolean => parseInt(sha256(answer).slice(0, 2), 16) < 256 * heardOf;
  const known = (category: string): string[] => answersIn({ housePuzzles }, category).filter(hasHeardOf);
  const everyWord = wordsOf(CATEGORIES.flatMap(known));
  const subjectOf = (answers: string[]): Subject => {
    const words = wordsOf(answers);
    return { answers, words, sense: senseFrom([...everyWord, ...words, ...words]) };
  };
  const subjects = new Map<string, Subject>(CATEGORIES.map((name) => [name, subjectOf(known(name))]));
  const unfamiliar = subjectOf([]);
  return (category) => subjects.get(category) ?? unfamiliar;
}

/** What someone with this schooling makes of the board, the category and the face-up tiles. */
export function reasoner({
  vocabulary,
  heardOf,
  dawnsAt,
}: Schooling): (round: OpenRound, housePuzzles: WordList) => Theory {
  const studies = remembered((housePuzzles: WordList) => study(housePuzzles, heardOf));
  return (round, housePuzzles) => {
    const { answers, words, sense } = studies(housePuzzles)(round.category);
    const clues = cluesOf(round);
    const dawning = 1 - countOf(BLANK, round.shown) / countOf(BLANK, patternOf(round.shown)) >= dawnsAt;
    const lists = dawning ? vocabulary().map(byLength) : [];

    const eachWord = wordsIn(clues).map((word) =>
      anyOf([
        soundOut(word, sense, UNKNOWN_WORD),
        ...recall(word, dawning ? words : [], WORD_OF_THE_CATEGORY),
        ...lists.flatMap(({ shelves, size }) => {
          const shelf = shelves[word.shown.length] ?? [];
          return recall(word, shelf, (ORDINARY_WORD * shelf.length) / size / lists.length);
        }),
      ]),
    );
    return anyOf([
      allOf(eachWord),
      ...recall(clues, dawning ? answers : [], HEARD_BEFORE / (1 - HEARD_BEFORE)),
    ]);
  };
}
