import { randomUUID } from 'node:crypto';
import { plainWordplayBot, wordplayBot } from '@spellkeeper/solver';
import {
  findCategory,
  puzzleListOf,
  tilesOf,
  wordplay,
  type Puzzle,
  type Wordplay,
} from '@spellkeeper/wordplay';
import { housePuzzles, tilesSuitHouse } from '@spellkeeper/wordplay/house';
import { wordplayEvents, wordplayMoves, wordplayOptions } from '@spellkeeper/wordplay/schema';
import type { GameKind } from '../game-kind';
import { wordplayScoresheet } from './scoresheet';

/** A line in no category. The list's hash is public, and without this a short list could be guessed against it. */
function salt(): Puzzle {
  return { category: '', answer: randomUUID() };
}

export const wordplayKind: GameKind<Wordplay> = {
  rules: wordplay,
  title: 'Wordplay',
  events: wordplayEvents,
  // The house may have to set any round, so it must be able to.
  options: wordplayOptions.refine(
    (options) => tilesSuitHouse(tilesOf(options)),
    'Those tiles can spell too few of the house puzzles. Give the set more of its scarce letters.',
  ),
  moves: wordplayMoves,
  viewType: 'WordplayView',
  bot: plainWordplayBot,
  houseBot: wordplayBot,
  wordLists: (club) => ({
    housePuzzles,
    ...(club && { clubPuzzles: puzzleListOf([...club.puzzles, salt()]) }),
  }),
  openLists: [],
  moderation: {
    event: 'RoundBegan',
    deed: (event) =>
      event.type === 'RoundBegan' && event.setBy === 'moderator'
        ? `set the puzzle of round ${event.round}`
        : null,
  },
  scoresheet: wordplayScoresheet,
  inLeagues: { lengthOption: 'turnsAsModerator', usualClock: { per: 'hand', seconds: 60 } },
  atClub(options, { categories }) {
    const own = options.addedCategories.filter((name) => !findCategory(name, categories));
    return { ...options, addedCategories: [...categories, ...own] };
  },
  withoutModerator: (options) =>
    options.puzzlesSetBy === 'moderator' ? { ...options, puzzlesSetBy: 'house' } : null,
};
