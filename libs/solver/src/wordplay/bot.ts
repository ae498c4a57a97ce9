import { createChance } from '@spellkeeper/chance';
import { at } from '@spellkeeper/decider';
import type { Bot, WordLists } from '@spellkeeper/game';
import { commonWords, englishDictionary } from '@spellkeeper/lexicon/bundled';
import {
  answersIn,
  canBeSet,
  limitsOf,
  type Wordplay,
  type WordplayMove,
  type WordplayView,
} from '@spellkeeper/wordplay';
import type { BotLevel } from '../levels';
import { reasoner, type Schooling } from './knowledge';
import { bestOffer } from './offering';

interface Character extends Schooling {
  /** In how many goes of a hundred it offers a tile without thinking. Knowledge alone would barely part the levels. */
  readonly slips: number;
}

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

function botOf({ slips, ...schooling }: Character): Bot<Wordplay> {
  const reason = reasoner(schooling);
  return (view, _seat, wordLists) => {
    const { may, round, rack } = view;
    if (may.setPuzzle) return moderate(view, wordLists);
    if (may.throwDie) return { type: 'ThrowDie' };
    if (!may.offerLetter || !round?.pips) return null;
    if (!wordLists.housePuzzles) throw new Error('Wordplay needs the list housePuzzles.');

    // Its whims come from what it can see, so the same position always gets the same move.
    const whim = createChance(`${round.number}/${round.go}/${rack}`);
    const letter =
      whim.below('slip', 100) < slips
        ? whim.pick('tile', [...rack])
        : bestOffer(rack, { pips: round.pips, shown: round.shown }, reason(round, wordLists.housePuzzles));
    return { type: 'OfferLetter', letter };
  };
}

const BOTS: Record<BotLevel, Bot<Wordplay>> = {
  novice: botOf({ vocabulary: () => [commonWords(10)], heardOf: 0.25, dawnsAt: 0.7, slips: 75 }),
  apprentice: botOf({ vocabulary: () => [commonWords(20)], heardOf: 0.5, dawnsAt: 0.5, slips: 48 }),
  adept: botOf({ vocabulary: () => [commonWords(35)], heardOf: 0.75, dawnsAt: 0.3, slips: 23 }),
  archmage: botOf({
    vocabulary: () => [commonWords(20), commonWords(35), englishDictionary()],
    heardOf: 1,
    dawnsAt: 0,
    slips: 0,
  }),
};

export function wordplayBot(level: BotLevel): Bot<Wordplay> {
  return BOTS[level];
}

/** For sample leagues and tests. It searches no dictionary, so it is quick enough for the event loop. */
export const plainWordplayBot = botOf({ vocabulary: () => [], heardOf: 0.6, dawnsAt: 0.5, slips: 10 });
