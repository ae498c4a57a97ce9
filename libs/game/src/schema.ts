import { event } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { WORD_STANDINGS, type Decree } from './decrees';

const DAY_SECONDS = 86_400;

export const clockSchema = z.strictObject({
  per: z.enum(['hand', 'game']),
  seconds: z
    .int()
    .min(5, 'A clock allows at least 5 seconds.')
    .max(30 * DAY_SECONDS, 'A clock allows at most 30 days.'),
});

const seat = z.int();
const time = z.int();
/** Marks someone who had no account when they sat down. */
const guest = z.literal(true).optional();

const side = z.int();
const part = z.string();

export const decreeSchema: z.ZodType<Decree> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('declare-word'), part, word: z.string(), as: z.enum(WORD_STANDINGS) }),
  z.strictObject({ kind: z.literal('adjust-points'), part, seat, points: z.int() }),
  z.strictObject({ kind: z.literal('void-part'), part }),
  z.strictObject({ kind: z.literal('correct-die'), part, die: z.int(), face: z.string() }),
  z.strictObject({ kind: z.literal('correct-layout'), part, layout: z.string() }),
  z.strictObject({ kind: z.literal('void-game') }),
  z.strictObject({ kind: z.literal('overturn-loss'), side }),
  z.strictObject({ kind: z.literal('award-forfeit'), side }),
  z.strictObject({ kind: z.literal('reverse'), ruling: z.string() }),
]);

/** A game that is played in person, on one device. */
const table = z.strictObject({
  /** Whether real dice are thrown and typed in, or the device is passed round and the server draws. */
  dice: z.enum(['typed', 'drawn']),
  rollsRequired: z.boolean(),
});

const outcome = {
  winners: z.array(side),
  sides: z.array(z.strictObject({ score: z.int(), rank: z.int(), left: z.boolean() })),
  scores: z.array(z.int()),
  /** A void game has no winners, and every score is 0. */
  voided: z.boolean(),
  feats: z.array(
    z.strictObject({
      kind: z.string(),
      seat,
      value: z.int(),
      words: z.string().nullable(),
      part: part.nullable(),
      houseRules: z.boolean(),
    }),
  ),
};

/** The events that every game has, whatever its rules. */
export const hostEvents = {
  GameCreated: event({
    rules: z.string(),
    rulesVersion: z.int(),
    options: z.unknown(),
    /** The hash of each word list, by the name that the rules know it by. */
    wordLists: z.record(z.string(), z.string()),
    /** The club or league whose Dictionary they came from, if any, and its version then. */
    dictionary: z.strictObject({ id: z.string(), version: z.int() }).nullable(),
    clock: clockSchema.nullable(),
    seats: z.array(z.strictObject({ side: z.int(), player: z.string().nullable(), bot: z.boolean(), guest })),
    /** The hash of the secret seed. */
    commitment: z.string(),
    /** Null for a game that is played online. */
    table: table.nullable(),
    creator: z.string().nullable(),
    board: z.strictObject({ season: z.string(), fixture: z.string(), number: z.int() }).nullable(),
    /** The club or league in whose name, or with whose Dictionary, a friendly is played. */
    circle: z.string().nullable(),
    sample: z.boolean(),
    at: time,
  }),
  SeatTaken: event({ seat, player: z.string(), bot: z.boolean(), guest }),
  SeatLeft: event({ seat }),
  /** `value` is the player's own contribution to every draw. */
  PlayerReady: event({ seat, value: z.string() }),
  TableAskedFor: event({ side }),
  WentToTable: event({ table }),
  ScorerNamed: event({ scorer: z.string() }),
  GameStarted: event({}),
  /** The rules' events that follow in this command are the scorer's word for what was played. */
  EntryMade: event({ scorer: z.string() }),
  /** Play goes back to where it stood before the latest entry that had not been undone. */
  EntryUndone: event({ scorer: z.string() }),
  /** They stand in for all of its play, which the rules stop next. `scores` go by side, and `winner` parts level ones. */
  ScoresEntered: event({ scores: z.array(z.int()), winner: side.nullable() }),
  /** `own` if it came from the side's own account, and not from the scorer's device. */
  SheetConfirmed: event({ side, own: z.boolean() }),
  TurnBegan: event({
    kind: z.enum(['play', 'decision', 'house', 'sheet']),
    name: z.string(),
    seats: z.array(seat),
    botAwaited: z.boolean(),
    at: time,
    deadline: time.nullable(),
    /** Each seat's milliseconds as the turn begins; empty with no clock. */
    timeLeft: z.array(z.int()),
    scores: z.array(z.int()),
  }),
  /** The servers were down for `ms`, and the deadline has moved by as much. */
  ClockRestored: event({ ms: z.int(), at: time, deadline: time }),
  /** The game was restored from a backup. Later draws come from the seed with this hash. */
  SeedRenewed: event({ commitment: z.string() }),
  GameEnded: event({ ...outcome, seed: z.string() }),
  /** What it does to a hand or round follows in the rules' own events. `reason` is the hash of its prose. */
  RulingMade: event({ id: z.string(), reason: z.string(), decree: decreeSchema }),
  /** A ruling has changed how a finished game ended. */
  ResultRevised: event(outcome),
  GameCancelled: event({}),
};
