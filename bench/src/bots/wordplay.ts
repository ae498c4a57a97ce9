import type { WordLists } from '@spellkeeper/game';
import { wordplayBot } from '@spellkeeper/solver';
import { DEFAULT_OPTIONS, puzzleListOf, wordplay, type Wordplay } from '@spellkeeper/wordplay';
import { HOUSE_PUZZLES, housePuzzles } from '@spellkeeper/wordplay/house';
import type { Ladder } from './ladder';

const half = (which: 0 | 1): WordLists => ({
  housePuzzles: puzzleListOf(HOUSE_PUZZLES.filter((_, place) => place % 2 === which)),
});

function ladder(title: string, set: WordLists, studied: WordLists): Ladder<Wordplay> {
  return {
    title,
    rules: wordplay,
    options: { ...DEFAULT_OPTIONS, puzzlesSetBy: 'house' },
    wordLists: set,
    seats: 4,
    // The tiles and the die decide most rounds, so it takes many to show a difference.
    pairs: 80,
    bot: (level) => (view, seat) => wordplayBot(level)(view, seat, studied),
  };
}

export const wordplayLadders = [
  ladder('wordplay, house puzzles', { housePuzzles }, { housePuzzles }),
  // The puzzles come from one half of the house's list, and the bots have seen only the other.
  ladder('wordplay, unseen puzzles', half(0), half(1)),
];
