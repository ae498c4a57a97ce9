import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { wxyzaerdsBot } from '@spellkeeper/solver';
import { DEFAULT_OPTIONS, starterWizardWords, wxyzaerds, type Wxyzaerds } from '@spellkeeper/wxyzaerds';
import type { Ladder } from './ladder';

export const wxyzaerdsLadder: Ladder<Wxyzaerds> = {
  rules: wxyzaerds,
  // Long enough for the pool to grow, and for a tally to pay.
  options: { ...DEFAULT_OPTIONS, hands: 12, ties: 'stand' },
  wordLists: { dictionary: englishDictionary(), wizardWords: starterWizardWords },
  seats: 2,
  pairs: 8,
  bot: (level) => wxyzaerdsBot(level),
};
