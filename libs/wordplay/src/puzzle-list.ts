import type { Chance } from '@spellkeeper/chance';
import type { WordLists } from '@spellkeeper/game';
import { wordListOf, type WordList } from '@spellkeeper/lexicon';
import type { PuzzleLimits } from './puzzle';
import { shortage } from './tiles';

export interface Puzzle {
  readonly category: string;
  /** As the board spells it. */
  readonly answer: string;
}

/** Puzzles as a list that a game can pin: on each line a category, a tab and an answer. */
export function puzzleListOf(puzzles: readonly Puzzle[]): WordList {
  return wordListOf(puzzles.map(({ category, answer }) => `${category}\t${answer}`));
}

const indexes = new WeakMap<WordList, Map<string, string[]>>();

function byCategory(list: WordList): Map<string, string[]> {
  const known = indexes.get(list);
  if (known) return known;
  const index = new Map<string, string[]>();
  for (const line of list.words()) {
    const [category = '', answer = ''] = line.split('\t');
    const answers = index.get(category) ?? [];
    answers.push(answer);
    index.set(category, answers);
  }
  indexes.set(list, index);
  return index;
}

/** A category's answers in the lists that a game pinned: the house's, and then any more of its club's. */
export function answersIn({ housePuzzles, clubPuzzles }: WordLists, category: string): readonly string[] {
  if (!housePuzzles) throw new Error('Wordplay needs the list housePuzzles.');
  const house = byCategory(housePuzzles).get(category) ?? [];
  const club = clubPuzzles && byCategory(clubPuzzles).get(category);
  return club ? [...new Set([...house, ...club])] : house;
}

export function canBeSet(answer: string, { tiles, used }: PuzzleLimits): boolean {
  return !used.includes(answer) && !shortage(answer, tiles);
}

/** Up to `count` of the answers that could be set now, each as likely as any other. `name` begins the name of each draw. */
export function drawAnswers(
  answers: readonly string[],
  limits: PuzzleLimits,
  { count, name, chance }: { count: number; name: string; chance: Chance },
): string[] {
  const left = [...answers];
  const drawn: string[] = [];
  for (let draw = 1; drawn.length < count && left.length > 0; draw++) {
    const [answer] = left.splice(chance.below(`${name}-${draw}`, left.length), 1);
    if (answer && canBeSet(answer, limits)) drawn.push(answer);
  }
  return drawn;
}
