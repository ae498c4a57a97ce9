export { giveBackDowntime, isSlow, type Outage } from './clock';
export type { GameCommand, GameContext } from './commands';
export { decideGame } from './decide';
export { isHostEvent, type BoardPlace, type Clock, type GameEvent, type HostEvent } from './events';
export { bestBy, type Feat, type FeatRules } from './feats';
export { gameEvolver, type Game } from './game';
export { abandon as abandonGame, cancel as cancelGame, createGame, type GamePlan } from './lobby';
export { isNameOnly, NAME_ONLY_PREFIX } from './name-only';
export { outcomeOf, scoresOf } from './outcome';
export { bestOf, rankSides } from './ranking';
export type * from './rules';
export {
  awaitedPlayers,
  evolveSummary,
  isReady,
  seatOf,
  summarise,
  type GameOutcome,
  type GameStatus,
  type GameSummary,
  type Seat,
} from './summary';
export {
  isPassed,
  isTyped,
  scorersSide,
  seatInHand,
  sidesOf,
  unconfirmedSides,
  type Confirmation,
  type FinalScores,
  type Table,
  type TableEntry,
  type TableTerms,
} from './table/table';
export { mayEnterScores, MOST_POINTS } from './table/final-scores';
export { standing } from './table/standing';
export * from './decrees';
export { describeDecree } from './describe-decree';
export { gameOffers, isRuled, partsOf, partSpans, type Span } from './parts';
