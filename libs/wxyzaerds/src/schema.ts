import { event, type EventOf } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { COBRA_FACES } from './cobra';
import { ALL_DICE, DICE_IN_A_SET, DIE_COLOURS, WILD, WILD_VALUE, type DiceSet } from './dice';
import { ALPHABET } from './letter-values';
import { WORD_KINDS, type WxyzaerdsMove } from './moves';
import { DEFAULT_OPTIONS, MOST_HANDS, MOST_PLAYERS, type WxyzaerdsOptions } from './options';
import { FORMATION_KINDS } from './scoring';
import { WORD_SOURCES } from './vocabulary';

const HIGHEST_LETTER_VALUE = 99;
const LONGEST_SET_NAME = 60;
const FACES_ON_A_DIE = 6;

function wholeNumber(least: number, most: number, sentence?: string): z.ZodInt {
  return z.int(sentence).min(least, sentence).max(most, sentence);
}

function allDifferent(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}

/** An object that names a key it does not know, since that is usually a misspelt one. */
function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
  noun: string,
  sentence: string,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `${JSON.stringify(issue.keys[0]?.slice(0, 40))} is not ${noun}.`
        : sentence,
  });
}

const letterValue = (letter: string): z.ZodInt =>
  wholeNumber(
    0,
    HIGHEST_LETTER_VALUE,
    `${letter} needs a whole-number value from 0 to ${HIGHEST_LETTER_VALUE}.`,
  );

const valueTable = fields(
  {
    ...Object.fromEntries([...ALPHABET].map((letter) => [letter, letterValue(letter)])),
    [WILD]: z.literal(WILD_VALUE, 'The wild is always worth −2.').optional(),
  },
  'a capital letter',
  'Give a value for each letter from A to Z.',
).transform(({ [WILD]: _, ...letters }) => letters);

const FACES = 'A die has six faces, each a capital letter or ? for the wild.';
const SET = 'A dice set has nine dice, one of each colour.';
const SET_NAME = `A dice set needs a name of at most ${LONGEST_SET_NAME} characters.`;

const letterDie = fields(
  {
    colour: z.enum(DIE_COLOURS, `A die’s colour is one of ${DIE_COLOURS.join(', ')}.`),
    faces: z.array(z.enum([...ALPHABET, WILD], FACES), FACES).length(FACES_ON_A_DIE, FACES),
  },
  'a part of a die',
  'A die has a colour and faces.',
);

const diceSet: z.ZodType<DiceSet> = fields(
  {
    name: z.string(SET_NAME).trim().min(1, SET_NAME).max(LONGEST_SET_NAME, SET_NAME),
    values: valueTable,
    dice: z
      .array(letterDie, SET)
      .refine((dice) => dice.length === DICE_IN_A_SET && allDifferent(dice.map(({ colour }) => colour)), SET)
      .refine(
        (dice) => dice.flatMap(({ faces }) => faces).filter((face) => face === WILD).length <= 1,
        'A dice set has at most one wild face.',
      ),
  },
  'a part of a dice set',
  'A dice set has a name, values and dice.',
);

const namedValues = z.enum(
  ['dice-set', 'scrabble', 'two-dice'],
  'Letter values are dice-set, scrabble, two-dice, or a table with a value for each letter.',
);

// A union would say only that neither form fits, and not which letter of a table is at fault.
const letterValues = z.unknown().transform((given, context) => {
  const parsed = (typeof given === 'object' ? valueTable : namedValues).safeParse(given);
  if (parsed.success) return parsed.data;
  for (const { message, path } of parsed.error.issues) context.addIssue({ code: 'custom', message, path });
  return z.NEVER;
});

const POOL = 'The starting pool is nine different dice, numbered from 0 to 17.';

export const wxyzaerdsOptions: z.ZodType<WxyzaerdsOptions> = fields(
  {
    hands: wholeNumber(1, MOST_HANDS, `A game has from 1 to ${MOST_HANDS} hands for each player.`).default(
      DEFAULT_OPTIONS.hands,
    ),
    diceSet: diceSet.default(DEFAULT_OPTIONS.diceSet),
    startingPool: z
      .array(wholeNumber(0, ALL_DICE.length - 1, POOL), POOL)
      .refine((pool) => pool.length === DICE_IN_A_SET && allDifferent(pool), POOL)
      .readonly()
      .default(DEFAULT_OPTIONS.startingPool),
    poolGrows: z.boolean('Whether the pool grows is true or false.').default(DEFAULT_OPTIONS.poolGrows),
    letterReroll: z
      .enum(['up-to', 'exactly'], 'A letter re-roll takes either up-to or exactly the allowance.')
      .default(DEFAULT_OPTIONS.letterReroll),
    shortestWord: z
      .literal([2, 3], 'The shortest word has either 2 or 3 letters.')
      .default(DEFAULT_OPTIONS.shortestWord),
    letterValues: letterValues.default(DEFAULT_OPTIONS.letterValues),
    claims: z.boolean('Whether claims are allowed is true or false.').default(DEFAULT_OPTIONS.claims),
    moderated: z.boolean('Whether there is a Moderator is true or false.').default(DEFAULT_OPTIONS.moderated),
    ties: z
      .enum(['play-off', 'stand'], 'The rule for ties is either play-off or stand.')
      .default(DEFAULT_OPTIONS.ties),
  },
  'an option of Wxyzaerds',
  'The options are an object, such as {"hands": 9}.',
);

const seat = wholeNumber(0, MOST_PLAYERS - 1);
const side = seat;
const die = wholeNumber(0, ALL_DICE.length - 1);
const dice = z.array(die).readonly();
const cobra = z.enum(COBRA_FACES);
const faces = z.string().regex(/^[A-Z?]*$/);
const word = z.string().regex(/^[A-Z]+$/);
const pips = wholeNumber(1, FACES_ON_A_DIE);

const valueDice = z.strictObject({ vowels: pips, consonants: pips }).nullable();

const formation = z.strictObject({
  text: word,
  kind: z.enum(FORMATION_KINDS),
  list: z.enum(WORD_SOURCES).nullable(),
  points: z.int(),
});

const submission = {
  layout: z.string().regex(/^[A-Za-z./]*$/),
  dice,
  formations: z.array(formation).readonly(),
  cobraBonus: z.int(),
  points: z.int(),
};

const claim = { seat, word, as: z.enum(WORD_KINDS) };

const claimed = z
  .strictObject({ word: z.string(), as: z.enum(WORD_KINDS) })
  .nullable()
  .default(null);
const placement = z.strictObject({
  die,
  row: z.int(),
  column: z.int(),
  letter: z.string().nullable().default(null),
});

/** The shape of every move. The rules judge the rest. */
export const wxyzaerdsMoves: z.ZodType<WxyzaerdsMove> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('TypeHand'),
    layout: z.string(),
    cobra,
    faces: z.string().nullable().default(null),
    valueDice: valueDice.default(null),
    key: z.boolean().default(false),
    claim: claimed,
  }),
  z.strictObject({ type: z.literal('NameStarter'), seat }),
  z.strictObject({ type: z.literal('Roll') }),
  z.strictObject({ type: z.literal('RerollCobra') }),
  z.strictObject({ type: z.literal('RerollLetters'), dice }),
  z.strictObject({
    type: z.literal('SubmitHand'),
    layout: z.union([z.string(), z.array(placement)]),
    claim: claimed,
  }),
  z.strictObject({ type: z.literal('AnswerClaim'), accept: z.boolean() }),
  z.strictObject({ type: z.literal('WithdrawClaim') }),
]);

export const wxyzaerdsEvents = {
  /** The opening rolls, from seat 0 round the table. The last is the starter's Providence. None at a real table. */
  ProvidenceRolled: event({ rolls: z.array(cobra).readonly(), starter: seat }),
  /** `faces` has one character for each die, in the order of the pool, or as they were typed in. */
  DiceRolled: event({
    seat,
    faces,
    cobra,
    valueDice,
    typed: z.strictObject({ whole: z.boolean(), key: z.boolean() }).nullable(),
  }),
  CobraRerolled: event({ seat, cobra }),
  /** `faces` has one character for each of `dice`. */
  LettersRerolled: event({ seat, dice, faces }),
  HandSubmitted: event({ seat, ...submission }),
  HandTimedOut: event({ seat }),
  DieAdded: event({ die }),
  /** The layout is scored as it will be if the claim is accepted. */
  WordClaimed: event({ ...claim, ...submission }),
  ClaimAnswered: event({ by: z.union([seat, z.literal('moderator')]), accept: z.boolean() }),
  ClaimAccepted: event(claim),
  ClaimTurnedDown: event(claim),
  ClaimLapsed: event(claim),
  ClaimWithdrawn: event(claim),
  PlayerResigned: event({ seat }),
  PlayerForfeited: event({ seat }),
  /** `bonuses` go by seat. */
  TalliesCounted: event({ bonuses: z.array(z.int()).readonly() }),
  /** One for each play-off hand, numbered from 1. */
  PlayOffCalled: event({ number: z.int().positive(), sides: z.array(side).readonly() }),
  LotsDrawn: event({ sides: z.array(side).readonly(), winner: side }),
  /** `hand` is a place on the sheet, from 0. With no `ruled`, it is as it was played again. */
  HandRescored: event({
    hand: z.int().min(0),
    ruled: z.strictObject({ faces, ...submission, adjustment: z.int(), voided: z.boolean() }).nullable(),
    /** Its player's, from now on. */
    tallyBonus: z.int(),
  }),
  /** A ruling has ended the game where it stood. */
  HandsStopped: event({}),
};

export type WxyzaerdsEvent = EventOf<typeof wxyzaerdsEvents>;
