import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { plainBot, wxyzaerdsBot } from '@spellkeeper/solver';
import { starterWizardWords, wxyzaerds, type Wxyzaerds } from '@spellkeeper/wxyzaerds';
import { wxyzaerdsEvents, wxyzaerdsMoves, wxyzaerdsOptions } from '@spellkeeper/wxyzaerds/schema';
import type { GameKind } from '../game-kind';
import { wxyzaerdsScoresheet } from './scoresheet';

export const wxyzaerdsKind: GameKind<Wxyzaerds> = {
  rules: wxyzaerds,
  title: 'Wxyzaerds',
  events: wxyzaerdsEvents,
  options: wxyzaerdsOptions,
  moves: wxyzaerdsMoves,
  viewType: 'WxyzaerdsView',
  bot: plainBot,
  houseBot: wxyzaerdsBot,
  wordLists: (_, own) => ({
    dictionary: own?.dictionary ?? englishDictionary(),
    wizardWords: starterWizardWords,
    ...own,
  }),
  unlistedWords: ({ sheet }) =>
    sheet.flatMap(({ seat, formations }) =>
      formations.flatMap(({ text: word, kind: as, list }) =>
        (list === 'claim' || list === 'ruling') && (as === 'word' || as === 'wizard-word')
          ? { word, as, seat }
          : [],
      ),
    ),
  openLists: ['dictionary', 'wizardWords', 'addedWords'],
  moderation: {
    event: 'ClaimAnswered',
    deed: (event) =>
      event.type === 'ClaimAnswered' && event.by === 'moderator'
        ? `${event.accept ? 'accepted' : 'turned down'} a claim`
        : null,
  },
  scoresheet: wxyzaerdsScoresheet,
  inLeagues: {
    lengthOption: 'hands',
    usualClock: { per: 'hand', seconds: 180 },
    always: { moderated: true },
    playOffBoard: { hands: 3, ties: 'play-off' },
  },
};
