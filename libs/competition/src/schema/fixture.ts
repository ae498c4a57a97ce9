import { event } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { SIDES, VERDICTS } from '../result';
import { appointmentEvents } from './appointment';
import { bySide, id, ids, number, resultSchema, time } from './fields';
import { fixtureMishapEvents } from './mishaps';
import { roundTerms } from './settings';

const side = z.enum(SIDES);
const lineUp = z.array(ids).readonly();
const calledBoard = z.strictObject({ board: number, game: z.string(), playersASide: number });

/** Line-ups are asked for in calls: 0 is for the ordinary boards, and each later one for a play-off board. */
export const fixtureEvents = {
  FixtureOpened: event({ teams: bySide(id), terms: roundTerms }),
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
  /** The board's game was voided, or an earlier one restored. `game` has `started` unless it is a new one. */
  BoardReseated: event({ board: number, game: id, started: z.boolean() }),
  /** A ruling on a board with no game is made or `undone`. The board's new result or game follows at once. */
  BoardRuled: event({ board: number, ruling: id, undone: z.boolean(), players: bySide(ids) }),
  /** A ruling on totals that have no boards is made or `undone`. `FixtureDecided` follows. */
  TotalsRuled: event({ ruling: id, undone: z.boolean() }),
  /** A revised result has made the latest play-off board needless before it began. */
  PlayOffBoardDropped: event({ call: number, board: number }),
  /** There is more to play after all, so the fixture has no result for now. */
  FixtureReopened: event({ revision: number }),
  FixtureCancelled: event({}),
  /** The season wants it after all. Its line-ups and its `boards` boards are forgotten, and it opens again. */
  FixtureRestarted: event({ boards: number }),
  ...appointmentEvents,
  ...fixtureMishapEvents,
};
