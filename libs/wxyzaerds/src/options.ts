import {
  ALL_DICE,
  DICE_IN_A_SET,
  dieOf,
  STANDARD_DICE,
  WILD,
  WILD_VALUE,
  type DiceSet,
  type RolledDie,
} from './dice';
import { SCRABBLE_VALUES, valueIn, VOWELS, type LetterValues, type ValueDice } from './letter-values';

export const MOST_HANDS = 54;
export const MOST_PLAYERS = 12;

/** The house rules and the dice, as a game pins them when it is created. */
export interface WxyzaerdsOptions {
  /** For each player. */
  readonly hands: number;
  readonly diceSet: DiceSet;
  /** Nine of the eighteen dice. */
  readonly startingPool: readonly number[];
  readonly poolGrows: boolean;
  /** How many letter dice a re-roll takes, beside the Cobra's allowance. A player may always re-roll none. */
  readonly letterReroll: 'up-to' | 'exactly';
  readonly shortestWord: 2 | 3;
  readonly letterValues: 'dice-set' | 'scrabble' | 'two-dice' | LetterValues;
  readonly claims: boolean;
  /** Whether there is a Moderator, to decide a claim that the opponents do not all accept. */
  readonly moderated: boolean;
  readonly ties: 'play-off' | 'stand';
}

export const DEFAULT_OPTIONS: WxyzaerdsOptions = {
  hands: 27,
  diceSet: STANDARD_DICE,
  startingPool: ALL_DICE.slice(0, DICE_IN_A_SET),
  poolGrows: true,
  letterReroll: 'up-to',
  shortestWord: 3,
  letterValues: 'dice-set',
  claims: true,
  moderated: false,
  ties: 'play-off',
};

/** `valueDice` are the hand's two ordinary dice, in a game that rolls them. */
export function faceValue(face: string, options: WxyzaerdsOptions, valueDice: ValueDice | null): number {
  if (face === WILD) return WILD_VALUE;
  if (valueDice) return VOWELS.includes(face) ? valueDice.vowels : valueDice.consonants;
  if (typeof options.letterValues === 'object') return valueIn(options.letterValues, face);
  return valueIn(options.letterValues === 'scrabble' ? SCRABBLE_VALUES : options.diceSet.values, face);
}

export function rolledDie(
  options: WxyzaerdsOptions,
  die: number,
  face: string,
  valueDice: ValueDice | null,
): RolledDie {
  return {
    die,
    colour: dieOf(options.diceSet, die).colour,
    face,
    value: faceValue(face, options, valueDice),
  };
}
