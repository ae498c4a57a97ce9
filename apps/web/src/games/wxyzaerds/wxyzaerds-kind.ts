import { wxyzaerds, type Wxyzaerds } from '@spellkeeper/wxyzaerds';
import { count } from '../../ui/wording';
import type { GameKind } from '../game-kind';
import { providerOf } from '../kind-context';
import { describeBreakdown, describeEvent, describeLatest } from './describe';
import { describeHouseRules, houseRulesInput } from './options/house-rules';
import { Records } from './record/records';
import { HAND_ENDINGS } from './record/scoresheet';
import { Scoring } from './scoring/scoring';
import { Board } from './table/board';
import { Still } from './table/still';

const wxyzaerdsKind: GameKind<Wxyzaerds> = {
  rules: wxyzaerds,

  terms: (options) => [count(options.hands, 'hand'), ...describeHouseRules(options)],
  again: (options) => ({ wxyzaerds: { ...houseRulesInput(options), hands: options.hands } }),
  describe: describeEvent,
  landmarks: HAND_ENDINGS,
  mayResign: (view) => view.may.resign,
  latest: describeLatest,
  breakdown: describeBreakdown,
  Board,
  scoresByLists: true,
  Scoring,
  Still,
  Records,
};

export default providerOf(wxyzaerdsKind);
