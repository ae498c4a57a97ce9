export { whyNotRespond, yetToAgree } from './agreement';
export { isLeftToCaptains, judgesOf } from './bench';
export { partyOf, sidesCaptainedBy, type Court, type DocketContext } from './court';
export { docketRules, type DocketCommand } from './decide';
export { whyNotAnswer, whyNotAppeal, whyNotRaise, whyNotWithdraw } from './disputes';
export {
  DISPUTE_STATUSES,
  raising,
  reversalOf,
  rulingsIn,
  statusOf,
  upshotOf,
  type Dispute,
  type Docket,
} from './docket';
export type { DocketEvent, EventNamed, Remedy, Ruling, StoryEvent, Subject } from './events';
export { whyNotClose, whyNotConfirm } from './result';
export { capacityIn, judgeUnasked } from './rulings';
export { CAPACITIES, FRIENDLY_WINDOW_SECONDS, LEVELS } from './terms';
