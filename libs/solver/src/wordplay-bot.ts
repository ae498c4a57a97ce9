import { at } from '@spellkeeper/decider';
import { sha256 } from '@spellkeeper/digest';
import type { Bot, WordLists } from '@spellkeeper/game';
import {
  answersIn,
  BLANK,
  canBeSet,
  countOf,
  groupTiles,
  limitsOf,
  patternOf,
  type OpenRound,
  type Wordplay,
  type WordplayMove,
  type WordplayView,
} from '@spellkeeper/wordplay';

// The lists would give most house puzzles away at a glance, so a bot is held to what a person might manage.
const SHOWN_BEFORE_IT_DAWNS = 0.5;
const SHARE_OF_ANSWERS_KNOWN = 2 / 3;

/** With a throw this low, a go is better spent on clearing the rack than on a long shot. */
const LOW_THROW = 2;
const LONG_SHOT = 0.25;

/** Rough percentages in English, for a category that the lists say little about. */
// prettier-ignore
const USUAL_SHARE: Readonly<Record<string, number>> = {
  A: 10, B: 2, C: 4, D: 3, E: 11, F: 1, G: 3, H: 3, I: 7, J: 0.3, K: 1, L: 5, M: 3,
  N: 7, O: 7, P: 3, Q: 0.2, R: 7, S: 6, T: 6, U: 3, V: 1, W: 1, X: 0.3, Y: 2, Z: 0.3,
};

/** Names only a category. A bot's choices can be worked out by anyone, so the answer is left to the secret seed. */
function moderate(view: WordplayView, wordLists: WordLists): WordplayMove {
  const limits = limitsOf(view);
  const stocked = view.allowedCategories.filter((category) =>
    answersIn(wordLists, category).some((answer) => canBeSet(answer, limits)),
  );
  const timesUsed = (name: string): number => view.rounds.filter(({ category }) => category === name).length;
  const fewest = Math.min(...stocked.map(timesUsed));
  const freshest = stocked.filter((category) => timesUsed(category) === fewest);
  const variety = view.rounds.at(-1)?.answer.length ?? view.seat ?? 0;
  return { type: 'SetPuzzle', category: at(freshest, variety % freshest.length), text: null };
}

/** Whether an answer agrees with the board. A letter lies face up only once the puzzle has no more need of it. */
function fits(answer: string, { shown, faceUp }: OpenRound): boolean {
  if (answer.length !== shown.length || patternOf(answer) !== patternOf(shown)) return false;
  return [...answer].every((sign, square) =>
    shown[square] === BLANK ? !faceUp.includes(sign) : shown[square] === sign,
  );
}

function hasHeardOf(answer: string, seat: number): boolean {
  return parseInt(sha256(`${seat}/${answer}`).slice(0, 2), 16) < 256 * SHARE_OF_ANSWERS_KNOWN;
}

/** How likely the puzzle is to need each letter. */
function oddsIn(round: OpenRound, answers: readonly string[]): (letter: string) => number {
  const { shown, faceUp, seat } = round;
  const blanks = countOf(BLANK, shown);
  const dawning = 1 - blanks / countOf(BLANK, patternOf(shown)) >= SHOWN_BEFORE_IT_DAWNS;
  const ideas = dawning ? answers.filter((answer) => fits(answer, round) && hasHeardOf(answer, seat)) : [];
  if (ideas.length > 0)
    return (letter) =>
      ideas.filter((idea) => countOf(letter, idea) > countOf(letter, shown)).length / ideas.length;

  const sample = answers.join('');
  return (letter) => {
    if (faceUp.includes(letter)) return 0;
    const share = (countOf(letter, sample) + (USUAL_SHARE[letter] ?? 0)) / (sample.length + 100);
    return 1 - (1 - share) ** blanks;
  };
}

function chooseLetter(rack: string, round: OpenRound, wordLists: WordLists): string {
  const oddsOf = oddsIn(round, answersIn(wordLists, round.category));
  const choices = groupTiles(rack).map(({ letter, count }) => ({ letter, count, odds: oddsOf(letter) }));
  const likeliest = at(
    choices.toSorted((one, other) => other.odds - one.odds || other.count - one.count),
    0,
  );
  const useless = choices.find(({ odds }) => odds === 0);
  const clearing =
    useless && likeliest.odds > 0 && likeliest.odds < LONG_SHOT && (round.pips ?? 0) <= LOW_THROW;
  return (clearing ? useless : likeliest).letter;
}

/** Moderates with house puzzles, and guesses by likely letters until the board reminds it of an answer. */
export const wordplayBot: Bot<Wordplay> = (view, _seat, wordLists) => {
  const { may, round, rack } = view;
  if (may.setPuzzle) return moderate(view, wordLists);
  if (may.throwDie) return { type: 'ThrowDie' };
  if (may.offerLetter && round) return { type: 'OfferLetter', letter: chooseLetter(rack, round, wordLists) };
  return null;
};
