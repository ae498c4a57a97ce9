import { accept, refuse, valid, type Checked, type Decision } from '@spellkeeper/decider';
import { event, type EventOf } from '@spellkeeper/decider/schema';
import {
  CATEGORIES,
  checkNewCategory,
  ENGLISH_TILES,
  findCategory,
  previewPuzzle,
  type Puzzle,
} from '@spellkeeper/wordplay';
import { z } from 'zod';

export const MOST_CATEGORIES = 20;
export const MOST_PUZZLES = 5_000;
export const MOST_LINES = 1_000;

const puzzles = { category: z.string(), answers: z.array(z.string()).readonly() };

export const puzzleEvents = {
  CategoryAdded: event({ category: z.string() }),
  /** Its puzzles go with it. */
  CategoryRemoved: event({ category: z.string() }),
  PuzzlesAdded: event(puzzles),
  PuzzlesRemoved: event(puzzles),
};

type PuzzleEvent = EventOf<typeof puzzleEvents>;

/** What a club adds to Wordplay. */
export interface ClubPuzzles {
  readonly categories: readonly string[];
  readonly puzzles: readonly Puzzle[];
}

export type PuzzleChange =
  | { readonly type: 'AddClubCategory' | 'RemoveClubCategory'; readonly category: string }
  | {
      readonly type: 'AddClubPuzzles' | 'RemoveClubPuzzles';
      readonly category: string;
      readonly text: string;
    };

/** Pasted puzzles as the board spells them, without blank lines or repeats. */
function readAnswers(text: string): Checked<string[]> {
  const lines = text.trimEnd().split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) return refuse('too-many-lines', 'Paste at most 1,000 lines at a time.');
  const answers = new Set<string>();
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const { answer, refusal } = previewPuzzle(line, { tiles: ENGLISH_TILES, used: [] });
    if (refusal) return refuse(refusal.code, `Line ${index + 1}: ${refusal.message}`);
    answers.add(answer);
  }
  return answers.size > 0
    ? valid([...answers])
    : refuse('no-puzzles', 'Type or paste some puzzles, one a line.');
}

function changePuzzles(
  club: ClubPuzzles,
  change: Extract<PuzzleChange, { text: string }>,
): Decision<PuzzleEvent> {
  const category = findCategory(change.category, [...CATEGORIES, ...club.categories]);
  if (!category) return refuse('no-such-category', 'The club has no such category. Add it first.');
  const given = readAnswers(change.text);
  if (!given.ok) return given;
  const held = new Set(
    club.puzzles.filter((puzzle) => puzzle.category === category).map(({ answer }) => answer),
  );

  if (change.type === 'RemoveClubPuzzles') {
    const missing = given.value.find((answer) => !held.has(answer));
    if (missing)
      return refuse('no-such-puzzle', `${missing} is not one of the club’s puzzles in ${category}.`);
    return accept({ type: 'PuzzlesRemoved', category, answers: given.value });
  }
  const answers = given.value.filter((answer) => !held.has(answer));
  if (club.puzzles.length + answers.length > MOST_PUZZLES)
    return refuse('too-many-puzzles', 'A club can have at most 5,000 puzzles.');
  return answers.length > 0 ? accept({ type: 'PuzzlesAdded', category, answers }) : accept();
}

export function decidePuzzles(club: ClubPuzzles, change: PuzzleChange): Decision<PuzzleEvent> {
  if ('text' in change) return changePuzzles(club, change);
  if (change.type === 'RemoveClubCategory') {
    const category = findCategory(change.category, club.categories);
    if (!category)
      return refuse('no-such-category', 'That is not one of the categories that the club added.');
    return accept({ type: 'CategoryRemoved', category });
  }
  if (club.categories.length >= MOST_CATEGORIES)
    return refuse('too-many-categories', `A club can add at most ${MOST_CATEGORIES} categories.`);
  const name = checkNewCategory(change.category, club.categories);
  return name.ok ? accept({ type: 'CategoryAdded', category: name.value }) : name;
}

export function evolvePuzzles({ categories, puzzles }: ClubPuzzles, event: PuzzleEvent): ClubPuzzles {
  const { category } = event;
  switch (event.type) {
    case 'CategoryAdded':
      return { categories: [...categories, category], puzzles };
    case 'CategoryRemoved':
      return {
        categories: categories.filter((name) => name !== category),
        puzzles: puzzles.filter((puzzle) => puzzle.category !== category),
      };
    case 'PuzzlesAdded':
      return { categories, puzzles: [...puzzles, ...event.answers.map((answer) => ({ category, answer }))] };
    case 'PuzzlesRemoved': {
      const gone = new Set(event.answers);
      const kept = puzzles.filter((puzzle) => puzzle.category !== category || !gone.has(puzzle.answer));
      return { categories, puzzles: kept };
    }
  }
}
