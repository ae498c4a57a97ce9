export type { BodyOf, FixtureEvent, SeasonEvent } from './events';
export { forfeitedBy, seatsOn } from './fixture/boards';
export { fixtureRules, type FixtureCommand } from './fixture/decide';
export { eligiblePlayers, lastCall, type Fixture, type FixtureContext, type LineUp } from './fixture/fixture';
export { inRosterOrder, NO_SUCH_LINE_UP } from './fixture/line-ups';
export { boardPointsOf } from './fixture/outcome';
export { roundRobin } from './pairing/berger';
export { bySide, pointsFor, SIDES, type BySide, type FixtureResult, type Side, type Verdict } from './result';
export { describeDuty, type DutyReason } from './rota/reasons';
export { seasonRules, type SeasonCommand } from './season/decide';
export { drawLots } from './season/ending';
export {
  fixtureOf,
  stageOf,
  type Entrant,
  type Rosters,
  type Season,
  type SeasonContext,
} from './season/season';
export { checkRoom, createSeason, FEWEST_TEAMS, MOST_TEAMS, start as planSeason } from './season/set-up';
export { leagueSettings, MOST_BOARDS, type Settings } from './season/settings';
export { briefFor, noteInSeason } from './season/squads';
export type { Lead, Tie } from './table/ranking';
export { afterRound, among, STEPS, type Meeting, type Stage } from './table/stage';
export { describeLead, formatPoints, table, ties, type TableRow } from './table/table';
