import { event, type EventOf } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import type { WordplayMove } from './moves';
import { checkNewCategory } from './categories';
import { DIE_FACES } from './guessing';
import { DEFAULT_OPTIONS, MOST_PLAYERS, PUZZLE_SETTERS, type WordplayOptions } from './options';
import { countTiles, RACK_SIZE } from './tiles';

const MOST_ADDED_CATEGORIES = 50;
const FEWEST_TILES = MOST_PLAYERS * RACK_SIZE;
const MOST_TILES = 500;

const TILES = 'A tile set gives a whole number of tiles for each capital letter, such as {"A": 9, "B": 2}.';

const tileSet = z
  .record(z.string().regex(/^[A-Z]$/), z.int(TILES).min(0, TILES), TILES)
  .refine(
    (tiles) => countTiles(tiles) >= FEWEST_TILES && countTiles(tiles) <= MOST_TILES,
    `A tile set has from ${FEWEST_TILES} to ${MOST_TILES} tiles.`,
  );

const NAMES = 'Added categories are a list of names.';

const addedCategories = z
  .array(z.string(NAMES), NAMES)
  .max(MOST_ADDED_CATEGORIES, `A game can add at most ${MOST_ADDED_CATEGORIES} categories.`)
  .transform((typed, context) => {
    const added: string[] = [];
    for (const name of typed) {
      const checked = checkNewCategory(name, added);
      if (checked.ok) added.push(checked.value);
      else context.addIssue({ code: 'custom', message: checked.refusal.message });
    }
    return added;
  });

export const wordplayOptions: z.ZodType<WordplayOptions> = z.strictObject(
  {
    turnsAsModerator: z
      .literal([1, 2, 3], 'Each player has 1, 2 or 3 turns as Moderator.')
      .default(DEFAULT_OPTIONS.turnsAsModerator),
    addedCategories: addedCategories.default([]),
    tileSet: tileSet.default(DEFAULT_OPTIONS.tileSet),
    tileSets: z.literal([1, 2], 'A game uses 1 or 2 sets of tiles.').default(DEFAULT_OPTIONS.tileSets),
    puzzlesSetBy: z
      .enum(PUZZLE_SETTERS, 'Puzzles are set by the players, the moderator or the house.')
      .default(DEFAULT_OPTIONS.puzzlesSetBy),
  },
  'The options of Wordplay are turnsAsModerator, addedCategories, tileSet, tileSets and puzzlesSetBy.',
);

/** As a game pinned them. Its club's categories come on top of those that its creator may add. */
export const pinnedWordplayOptions: z.ZodType = z
  .looseObject({ addedCategories: z.array(z.string()).max(10 * MOST_ADDED_CATEGORIES) })
  .refine((options) => wordplayOptions.safeParse({ ...options, addedCategories: [] }).success);

const seat = z
  .int()
  .min(0)
  .max(MOST_PLAYERS - 1);
const seats = z.array(seat).readonly();
const mover = z.union([seat, z.literal('moderator')]);
const setter = z.union([mover, z.literal('house')]);
const round = z.int().positive();
const count = z.int().min(0);
const answer = z.string().regex(/^[A-Z' -]+$/);

/** The shape of every move. The rules judge the rest. */
export const wordplayMoves: z.ZodType<WordplayMove> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('SetPuzzle'), category: z.string(), text: z.string().nullable() }),
  z.strictObject({ type: z.literal('TypeGo'), pips: z.int(), letter: z.string(), tiles: z.int() }),
  z.strictObject({ type: z.literal('NameFirstModerator'), seat }),
  z.strictObject({ type: z.literal('ThrowDie') }),
  z.strictObject({ type: z.literal('OfferLetter'), letter: z.string() }),
]);

/** The secret events hold letters alone. Whatever everyone may know of them, such as how many, is in a public one. */
export const wordplayEvents = {
  FirstModeratorDrawn: event({ seat }),
  /** Each of `guessers` draws a full rack, and the first of them begins. `pattern` has `_` for each letter. */
  RoundBegan: event({
    round,
    place: count,
    playOff: z.boolean(),
    moderator: setter,
    setBy: setter,
    guessers: seats,
    category: z.string(),
    pattern: z.string().regex(/^[_' -]+$/),
  }),
  PuzzleSet: event({ round, setBy: setter, answer }, { secret: true }),
  TilesDrawn: event({ round, seat, tiles: z.string().regex(/^[A-Z]+$/) }, { secret: true }),
  DieThrown: event({ seat, pips: z.int().min(1).max(DIE_FACES) }),
  /** `squares` are places in the puzzle's text. The rest of the `tiles` lie face up, and `drawn` replace them all. */
  LetterOffered: event({
    seat,
    letter: z.string().regex(/^[A-Z]$/),
    tiles: count,
    squares: z.array(count).readonly(),
    points: count,
    drawn: count,
  }),
  OfferTimedOut: event({ seat }),
  PuzzleTimedOut: event({ moderator: mover }),
  RoundWon: event({ round, answer, winners: seats }),
  RoundAbandoned: event({ round, answer }),
  /** With no `ruled`, the round is as it was played again. `points` go by seat. */
  RoundRescored: event({
    round,
    ruled: z
      .strictObject({ voided: z.boolean(), points: z.array(z.int()).readonly(), winners: seats })
      .nullable(),
  }),
  /** A ruling has ended the game where it stood. */
  RoundsStopped: event({}),
  /** Their side goes with them, and its tiles return to the pool. */
  PlayerLeftGame: event({ seat, reason: z.enum(['resigned', 'forfeited']) }),
  RacksToppedUp: event({ draws: z.array(z.strictObject({ seat, count })).readonly() }),
  /** One for each play-off round, numbered from 1. */
  PlayOffRoundCalled: event({ number: z.int().positive(), seats }),
  WinnerDrawnByLot: event({ seats, winner: seat }),
};

export type WordplayEvent = EventOf<typeof wordplayEvents>;
