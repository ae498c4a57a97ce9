export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const VOWELS = 'AEIOU';

/** The value of each letter from A to Z. */
export type LetterValues = Readonly<Record<string, number>>;

/** Two ordinary dice, which give the letters their values for one hand. */
export interface ValueDice {
  readonly vowels: number;
  readonly consonants: number;
}

function tabulate(lettersByValue: Readonly<Record<number, string>>): LetterValues {
  const entries = Object.entries(lettersByValue).flatMap(([value, letters]) =>
    [...letters].map((letter) => [letter, Number(value)] as const),
  );
  return Object.fromEntries(entries.sort());
}

export const STANDARD_VALUES = tabulate({
  1: 'AEILNORSTU',
  2: 'CDGMP',
  3: 'BHY',
  4: 'FKW',
  5: 'V',
  6: 'Z',
  7: 'X',
  8: 'J',
  9: 'Q',
});

export const SCRABBLE_VALUES = tabulate({
  1: 'AEILNORSTU',
  2: 'DG',
  3: 'BCMP',
  4: 'FHVWY',
  5: 'K',
  8: 'JX',
  10: 'QZ',
});

export function valueIn(values: LetterValues, letter: string): number {
  const value = values[letter];
  if (value === undefined) throw new RangeError(`The letter ${letter} has no value.`);
  return value;
}
