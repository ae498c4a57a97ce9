import { wordplay, type Wordplay } from '@spellkeeper/wordplay';
import type { GameKind } from '../game-kind';
import { providerOf } from '../kind-context';
import { describeBreakdown, describeEvent, describePart } from './describe';
import { describeLength, describeWordplayRules, wordplayInput } from './options/house-rules';
import { Records } from './record/records';
import { ROUND_ENDINGS } from './record/rounds';
import { withKeptPuzzle } from './scoring/kept-puzzles';
import { Scoring } from './scoring/scoring';
import { Board } from './table/board';
import { Still } from './table/still';

const wordplayKind: GameKind<Wordplay> = {
  rules: wordplay,
  terms: (options) => [describeLength(options), ...describeWordplayRules(options)],
  again: (options) => ({ wordplay: wordplayInput(options) }),
  describe: describeEvent,
  describeSealed: (type) =>
    `${type === 'PuzzleSet' ? 'The puzzle was sealed' : 'A player drew tiles, which stay secret'} until the round ends.`,
  landmarks: ROUND_ENDINGS,
  mayResign: (view) => view.may.resign,
  latest: describePart,
  narrowSeats: true,
  breakdown: describeBreakdown,
  Board,
  Scoring,
  recall: withKeptPuzzle,
  Still,
  Records,
};

export default providerOf(wordplayKind);
