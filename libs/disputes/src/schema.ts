import { SIDES, VERDICTS } from '@spellkeeper/competition';
import { event } from '@spellkeeper/decider/schema';
import { decreeSchema } from '@spellkeeper/game/schema';
import { z } from 'zod';
import { CAPACITIES, FINALITIES, LAPSES, LEVELS } from './terms';

const player = z.string();
const players = z.array(player).readonly();
const number = z.int();
const time = z.int();
/** The salted hash of what someone wrote. */
const prose = z.string();

/** A board, a game, or one hand, round or event of a game. A friendly has no board, a forfeited board no game, and a fixture's totals neither. */
const subject = z.strictObject({
  board: number.nullable(),
  game: z.string().nullable(),
  part: z.string().nullable(),
  /** The event's version in its game's stream. */
  step: number.nullable(),
});

export const remedySchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('uphold') }),
  z.strictObject({ kind: z.literal('decree'), decree: decreeSchema }),
  z.strictObject({
    kind: z.literal('set-result'),
    verdict: z.enum(VERDICTS),
    /** Null for a forfeit. */
    gamePoints: z.strictObject({ home: number, away: number }).nullable(),
  }),
  z.strictObject({ kind: z.literal('play-board') }),
  z.strictObject({
    kind: z.literal('set-totals'),
    verdict: z.enum([...SIDES, 'draw']),
    boardPoints: z.strictObject({ home: z.number(), away: z.number() }),
    gamePoints: z.strictObject({ home: number, away: number }),
  }),
  z.strictObject({ kind: z.literal('reverse'), ruling: number }),
]);

const inDispute = { dispute: number, at: time };
const hearing = { level: z.enum(LEVELS), deadline: time };

/** A docket holds the disputes of one fixture, or of one friendly. Disputes and rulings are each numbered from 1. */
export const docketEvents = {
  /** `players` are those seated at the game or board. */
  DisputeRaised: event({
    ...inDispute,
    ...hearing,
    subject,
    by: player,
    side: number,
    reason: prose,
    players,
  }),
  /** An official takes something up unasked. Its ruling comes in the same command. */
  ReviewOpened: event({ ...inDispute, subject, by: player }),
  DisputeAnswered: event({ ...inDispute, by: player, side: number, answer: prose }),
  DisputeWithdrawn: event({ ...inDispute, by: player }),
  /** The Moderator did not rule in time. */
  DisputeEscalated: event({ ...inDispute, deadline: time }),
  /** Nor did the organiser. It stays open, and the captains may now agree a ruling too. */
  DisputeOverdue: event(inDispute),
  /** It ends with no ruling, and the last decision stands. */
  DisputeLapsed: event({ ...inDispute, why: z.enum(LAPSES) }),
  /** The ruling that upheld the record has been reversed. */
  DisputeReopened: event({ ...inDispute, ...hearing }),
  RulingAppealed: event({
    ...inDispute,
    ruling: number,
    by: player,
    side: number,
    reason: prose,
    deadline: time,
  }),
  /** Replaces any earlier proposal. */
  RulingProposed: event({ ...inDispute, proposal: number, by: player, remedy: remedySchema, reason: prose }),
  ProposalAccepted: event({ ...inDispute, by: player }),
  ProposalDeclined: event({ ...inDispute, by: player }),
  RulingMade: event({
    ...inDispute,
    ruling: number,
    remedy: remedySchema,
    reason: prose,
    /** One official, or all who agreed it. */
    by: players,
    capacity: z.enum(CAPACITIES),
  }),
  /** The result is provisional until `deadline`. Each new result and each ruling opens the window afresh. */
  DisputeWindowOpened: event({ at: time, revision: number, deadline: time }),
  /** The fixture has gone back into play. */
  ResultSuspended: event({ at: time }),
  ResultConfirmed: event({ at: time, side: number, by: player }),
  ResultBecameFinal: event({
    at: time,
    how: z.enum(FINALITIES),
    by: player.nullable(),
    reason: prose.nullable(),
  }),
  /** The servers were down for `ms` of a dispute's time, or with no dispute, of the time to dispute the result. */
  TimeGivenBack: event({ at: time, dispute: number.nullable(), ms: number, deadline: time }),
};
