export { checkClaim } from './claims';
export * from './cobra';
export { MOST_PLAY_OFF_HANDS, TIME_OUTS_TO_FORFEIT } from './decide';
export * from './dice';
export { findRuns, GRID_SIZE } from './grid';
export type { Direction, LayoutChecked, LayoutRefused, Run, Tile } from './grid';
export * from './letter-values';
export type { Claim, Layout, Placement, Square, TypedHand, WordKind, WxyzaerdsMove } from './moves';
export { formatLayout, MOST_WILDS, parseLayout } from './notation';
export * from './options';
export { keyTiles, laidDiceOf, layDice, nameDie, placementsOf, type LaidDie } from './placing';
export type { WxyzaerdsEvent } from './schema';
export {
  scoreHand,
  scoreText,
  type ScoredHand,
  type ShownDice,
  type Table,
  type TextHand,
} from './score-hand';
export { bonusForEachDie, isWord, multiplierOf, pointsOfDie, recognise, scoreLayout } from './scoring';
export type {
  Formation,
  FormationKind,
  HandScore,
  MultiplierRule,
  PlacedDie,
  RecordedFormation,
  ScoredDie,
  ScoringRules,
  UnplacedDie,
} from './scoring';
export { handId } from './rulings/parts';
export { starterWizardWords } from './starter-wizard-words';
export type * from './state';
export { submissionOf } from './submitting';
export type { Actions, OpenClaim, WxyzaerdsView } from './view';
export { checkWizardWords, PERMANENT_WIZARD_WORDS, pinnedLists, vocabularyOf } from './vocabulary';
export type { KnownWord, Vocabulary, WordSource } from './vocabulary';
export { wxyzaerds, type Wxyzaerds } from './wxyzaerds';
