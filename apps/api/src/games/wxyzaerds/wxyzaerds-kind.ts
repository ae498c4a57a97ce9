import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { plainBot } from '@spellkeeper/solver';
import { starterWizardWords, wxyzaerds, type Wxyzaerds } from '@spellkeeper/wxyzaerds';
import { wxyzaerdsEvents, wxyzaerdsOptions } from '@spellkeeper/wxyzaerds/schema';
import type { GameKind } from '../game-kind';

const PLAY_OFF_BOARD = { hands: 3, ties: 'play-off' } as const;

export const wxyzaerdsKind: GameKind<Wxyzaerds> = {
  rules: wxyzaerds,
  events: wxyzaerdsEvents,
  options: wxyzaerdsOptions,
  viewType: 'WxyzaerdsView',
  bot: plainBot,
  wordLists: () => ({ dictionary: englishDictionary(), wizardWords: starterWizardWords }),
  openLists: ['dictionary', 'wizardWords'],
  onBoard: (options, { playOff }) => ({ ...options, moderated: true, ...(playOff && PLAY_OFF_BOARD) }),
};
