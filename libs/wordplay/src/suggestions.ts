import type { Chance } from '@spellkeeper/chance';
import type { WordLists } from '@spellkeeper/game';
import { answersIn, drawAnswers, type Puzzle } from './puzzle-list';
import { limitsOf } from './setting';
import type { WordplayView } from './view';

const SUGGESTIONS = 6;

/**
 * Ideas for whoever is to set the puzzle, in one of the categories allowed now. The guessers must not
 * be able to repeat `chance`, so it comes from a fresh random seed.
 */
export function suggestPuzzles(
  view: WordplayView,
  category: string,
  wordLists: WordLists,
  chance: Chance,
): Puzzle[] {
  if (!view.may.setPuzzle || !view.allowedCategories.includes(category)) return [];
  const draw = { count: SUGGESTIONS, name: 'suggestion', chance };
  return drawAnswers(answersIn(wordLists, category), limitsOf(view), draw).map((answer) => ({
    category,
    answer,
  }));
}
