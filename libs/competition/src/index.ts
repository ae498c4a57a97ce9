export * from './calendar';
export type { BodyOf, FixtureEvent, SeasonEvent } from './events';
export { forfeitedBy, seatsOn } from './fixture/boards';
export { followThrough } from './follow-through';
export { fixtureRules, type FixtureCommand } from './fixture/decide';
export { eligiblePlayers, type Fixture, type FixtureContext, type LineUp } from './fixture/fixture';
export { inRosterOrder, lineUpSeenBy, NO_SUCH_LINE_UP } from './fixture/line-ups';
export { boardPointsOf } from './fixture/outcome';
export {
  pointsFor,
  SIDES,
  VERDICTS,
  type BySide,
  type FixtureResult,
  type Side,
  type Verdict,
} from './result';
export { moderatingTeams } from './rota/moderating-teams';
export { describeDuty } from './rota/reasons';
export {
  boardCount,
  playersNeeded,
  termsOfBoard,
  type BoardGroup,
  type BoardTerms,
} from './season/board-terms';
export { seasonRules, type SeasonCommand } from './season/decide';
export { fixtureOf, stageOf, type Entrant, type Rosters, type Season } from './season/season';
export { checkRoom, createSeason, FEWEST_TEAMS, MOST_TEAMS, start as planSeason } from './season/set-up';
export { LEAGUE_TEMPLATE, MOST_A_SIDE, MOST_BOARDS, type Settings } from './season/settings';
export { briefFor, noteInSeason } from './season/squads';
export type { Lead } from './table/ranking';
export { afterRound, among, STEPS, type Meeting, type Stage } from './table/stage';
export { describeLead, formatPoints, table, ties, type TableRow } from './table/table';
