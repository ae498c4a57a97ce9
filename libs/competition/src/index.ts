export * from './calendar';
export type { BodyOf, FixtureEvent, SeasonEvent } from './events';
export { forfeitedBy, seatsOn } from './fixture/boards';
export { followThrough } from './follow-through';
export { fixtureRules, type FixtureCommand } from './fixture/decide';
export {
  eligiblePlayers,
  type BoardResult,
  type Fixture,
  type FixtureContext,
  type LineUp,
} from './fixture/fixture';
export { inRosterOrder, lineUpSeenBy, NO_SUCH_LINE_UP } from './fixture/line-ups';
export { boardPointsOf } from './fixture/outcome';
export { faultInResult, type BoardOrder } from './fixture/rulings';
export * from './listed';
export * from './mishaps';
export {
  otherSide,
  pointsFor,
  resultOfScores,
  SIDES,
  verdictWithout,
  VERDICTS,
  type BySide,
  type FixtureResult,
  type Points,
  type Side,
  type Verdict,
  verdictFor,
} from './result';
export { roundRobin } from './pairing/berger';
export { pairSwiss } from './pairing/swiss';
export { swissRequest, type SwissEntrant, type SwissRequest } from './pairing/swiss-request';
export * from './rota';
export * from './history';
export {
  boardCount,
  playersNeeded,
  termsOfBoard,
  type BoardGroup,
  type BoardTerms,
} from './season/board-terms';
export { NO_SUCH_SEASON, seasonRules, type SeasonCommand } from './season/decide';
export { bracketOf, type BracketRound, type Seat, type Slot } from './season/bracket';
export { choiceIn, WAYS_ON, type Correction, type WayOn } from './season/corrections';
export { effectsBetween, type Change, type Effects, type Line } from './season/effects';
export { checkRoom } from './season/entries';
export * from './season/format';
export * from './season/names';
export { nextEntrants } from './season/next-season';
export { tiesIn, type StageTie } from './season/play-offs';
export { awaitsRestOfRound, isComplete, isHeld, nextRound } from './season/rounds';
export * from './season/season';
export { checkFields, createSeason, fixtureCount, hasPlay, roundCount, startFromList } from './season/set-up';
export { differ, MOST_A_SIDE, MOST_BOARDS, type Settings } from './season/settings';
export { pairableRoundIn, rematchesOf } from './season/swiss';
export { groupsOf, rowsOf, tableOf, tablesIn } from './season/tables';
export { TEMPLATE_NAMES, TEMPLATES, type TemplateName } from './season/templates';
export { briefFor, noteInSeason } from './season/squads';
export type { Lead } from './table/ranking';
export {
  afterRound,
  among,
  createStage,
  pairKey,
  PRIZES,
  STEPS,
  type Meeting,
  type Penalty,
  type Stage,
  type Step,
} from './table/stage';
export { table, ties, type TableRow } from './table/table';
export type { Term } from './table/terms';
export { describeLead, describeTerm, formatPoints } from './table/wording';
export { claimName } from './season/claims';
