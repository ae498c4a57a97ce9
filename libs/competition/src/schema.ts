import { event } from '@spellkeeper/decider/schema';
import { clockSchema } from '@spellkeeper/game/schema';
import { z } from 'zod';
import { SIDES, VERDICTS } from './result';
import { DUTY_REASONS } from './rota/reasons';
import { appointmentEvents } from './schema/appointment';
import { STEPS } from './table/stage';

const id = z.string();
const ids = z.array(id).readonly();
const number = z.int();
const numbers = z.array(number).readonly();
const time = z.int();
const side = z.enum(SIDES);

function bySide<Value extends z.ZodType>(
  value: Value,
): z.ZodObject<{ home: Value; away: Value }, z.core.$strict> {
  return z.strictObject({ home: value, away: value });
}

const boardTerms = z.strictObject({
  game: z.string(),
  playersASide: number,
  /** In the game's own measure, such as hands. */
  length: number,
  clock: clockSchema,
  options: z.record(z.string(), z.unknown()),
  /** The club whose own lists the game adds to its usual ones. */
  club: id.nullable(),
});

const terms = z.strictObject({
  /** The ordinary boards, in order, with neighbours that are alike given once. */
  boardGroups: z.array(boardTerms.extend({ boards: number })).readonly(),
  playOffBoard: boardTerms,
  /** Scores of different games cannot be added, so only this one's count as game points. */
  spreadFrom: z.string(),
  drawsAllowed: z.boolean(),
  lineUpWindowSeconds: number,
});

export const settingsSchema = terms.extend({
  doubleRoundRobin: z.boolean(),
  matchPoints: z.strictObject({ win: number, draw: number, loss: number }),
  tieBreaks: z.array(z.enum(STEPS)).readonly(),
});

export const resultSchema = z.strictObject({
  verdict: z.enum(VERDICTS),
  byPlayOffBoard: z.boolean(),
  boardPoints: bySide(z.number()),
  gamePoints: bySide(number),
});

const duty = { fixture: number, team: id.nullable(), reason: z.enum(DUTY_REASONS) };

/** A season's fixtures go by their numbers, which are never used twice. */
export const seasonEvents = {
  SeasonCreated: event({ league: id, number, settings: settingsSchema, lotsCommitment: z.string() }),
  SettingsChanged: event({ settings: settingsSchema }),
  TeamEntered: event({ team: id, club: id }),
  TeamRemoved: event({ team: id }),
  SeasonStarted: event({}),
  /** Back to set-up, without these fixtures. */
  StartUndone: event({ fixtures: numbers }),
  RoundScheduled: event({
    round: number,
    playOff: z.boolean(),
    resting: id.nullable(),
    fixtures: z.array(z.strictObject({ number, home: id, away: id })).readonly(),
  }),
  /** Which team will moderate each fixture; null for the organiser. */
  DutiesPlanned: event({ duties: z.array(z.strictObject(duty)).readonly() }),
  RoundOpened: event({ round: number, fixtures: numbers, terms }),
  ModeratorAssigned: event({ ...duty, player: id }),
  /** The rosters as the last round opened. Play-offs are for these players, and any booked in an ordinary round. */
  RostersRegistered: event({ rosters: z.record(id, ids) }),
  PlayersBooked: event({ round: number, team: id, players: ids }),
  /** The season's first game has started, or an official has declared a forfeit. */
  PlayBegan: event({}),
  ResultRecorded: event({ fixture: number, revision: number, result: resultSchema }),
  /** Replaces any earlier call for the same place. */
  PlayOffCalled: event({ place: number, teams: ids }),
  PlayOffCancelled: event({ place: number }),
  /** An unfinished play-off fixture is no longer needed. */
  FixtureCalledOff: event({ fixture: number }),
  /** A finished play-off fixture stays on record, but no longer counts. */
  ResultSetAside: event({ fixture: number }),
  LotsDrawn: event({ seed: z.string(), order: ids }),
  SeasonEnded: event({
    champion: id.nullable(),
    reason: z.enum(['top-of-table', 'level', 'nothing-played']),
  }),
  /** A revised result has undone the ending. */
  SeasonReopened: event({}),
};

const lineUp = z.array(ids).readonly();
const calledBoard = z.strictObject({ board: number, game: z.string(), playersASide: number });

/** Line-ups are asked for in calls: 0 is for the ordinary boards, and each later one for a play-off board. */
export const fixtureEvents = {
  FixtureOpened: event({ teams: bySide(id), terms }),
  LineUpsCalled: event({ call: number, boards: z.array(calledBoard).readonly(), deadline: time }),
  /** By `ms`, for downtime or with the fixture's date. Only downtime after `at` is still to be given back. */
  DeadlineMoved: event({ call: number, ms: number, at: time, deadline: time }),
  LineUpHandedIn: event({ call: number, side, lineUp, by: id }, { secret: true }),
  LineUpsClosed: event({
    call: number,
    reason: z.enum(['both-in', 'deadline', 'official']),
    lineUps: bySide(lineUp),
  }),
  /** A board with an empty seat has no game. */
  BoardSeated: event({ board: number, playOff: z.boolean(), players: bySide(ids), game: id.nullable() }),
  BoardStarted: event({ board: number }),
  /** A later result for the same board replaces this one. `gamePoints` is null for a forfeit. */
  BoardDecided: event({ board: number, verdict: z.enum(VERDICTS), gamePoints: bySide(number).nullable() }),
  FixtureDecided: event({ revision: number, result: resultSchema }),
  FixtureCancelled: event({}),
  ...appointmentEvents,
};
