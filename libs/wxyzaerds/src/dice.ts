import { at } from '@spellkeeper/decider';
import { STANDARD_VALUES, type LetterValues } from './letter-values';

export const DIE_COLOURS = [
  'brown',
  'black',
  'dark-blue',
  'green',
  'orange',
  'yellow',
  'purple',
  'red',
  'light-blue',
] as const;

export type DieColour = (typeof DIE_COLOURS)[number];

export const WILD = '?';
export const WILD_VALUE = -2;

export const DICE_IN_A_SET = 9;

/** Dice are numbered from 0. The second set follows the first, in the same order of colours. */
export const ALL_DICE: readonly number[] = Array.from({ length: 2 * DICE_IN_A_SET }, (_, die) => die);

export interface Die {
  readonly colour: DieColour;
  readonly faces: readonly string[];
}

export interface DiceSet {
  readonly name: string;
  readonly values: LetterValues;
  readonly dice: readonly Die[];
}

/** A die as it lies on the table. */
export interface RolledDie {
  readonly die: number;
  /** Null for a die that was typed in, unless it is part of the Key. */
  readonly colour: DieColour | null;
  /** A capital letter, or `WILD`. */
  readonly face: string;
  readonly value: number;
}

/** A reconstruction of Graham Lipscomb's Dicewords dice, whose full table is not published. */
export const STANDARD_DICE: DiceSet = {
  name: 'standard',
  values: STANDARD_VALUES,
  dice: [
    { colour: 'brown', faces: [...'WYDNST'] },
    { colour: 'black', faces: [...'XICHPS'] },
    { colour: 'dark-blue', faces: [...'YAEIOU'] },
    { colour: 'green', faces: [...'ZEGMPT'] },
    { colour: 'orange', faces: [...'JAHMNR'] },
    { colour: 'yellow', faces: [...'?AEIOU'] },
    { colour: 'purple', faces: [...'QOFLRT'] },
    { colour: 'red', faces: [...'KEBCDL'] },
    { colour: 'light-blue', faces: [...'VUBFGS'] },
  ],
};

export const KEY_WORD = 'WXYZAERDS';

/** The colour that each letter of WXYZAERDS has in the Key. */
export const KEY: Readonly<Record<string, DieColour>> = {
  W: 'brown',
  X: 'black',
  Y: 'dark-blue',
  Z: 'green',
  A: 'orange',
  E: 'yellow',
  R: 'purple',
  D: 'red',
  S: 'light-blue',
};

export function dieOf(set: DiceSet, die: number): Die {
  return at(set.dice, die % DICE_IN_A_SET);
}
