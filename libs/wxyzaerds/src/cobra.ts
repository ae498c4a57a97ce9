export const COBRA_FACES = ['providence', 'formula', 'growth', 'dimension', 'element', 'truth'] as const;

export type CobraFace = (typeof COBRA_FACES)[number];

interface CobraSymbol {
  readonly name: string;
  readonly word: string;
  readonly colour: string;
  /** How many letter dice may be re-rolled. */
  readonly allowance: number;
}

export const COBRA: Readonly<Record<CobraFace, CobraSymbol>> = {
  providence: { name: 'Providence', word: 'PROVIDENCE', colour: 'red', allowance: 7 },
  formula: { name: 'Formula', word: 'FORMULA', colour: 'orange', allowance: 6 },
  growth: { name: 'Growth', word: 'GROWTH', colour: 'blue', allowance: 5 },
  dimension: { name: 'Dimension', word: 'DIMENSION', colour: 'white', allowance: 4 },
  element: { name: 'Element', word: 'ELEMENT', colour: 'yellow', allowance: 3 },
  truth: { name: 'Truth', word: 'TRUTH', colour: 'green', allowance: 2 },
};

export const COBRA_WORDS: readonly string[] = COBRA_FACES.map((face) => COBRA[face].word);
export const COBRA_WORD_BONUS = 13;

/** How many hands a player has ended on each face. */
export type Tally = Readonly<Record<CobraFace, number>>;

export const EMPTY_TALLY: Tally = {
  providence: 0,
  formula: 0,
  growth: 0,
  dimension: 0,
  element: 0,
  truth: 0,
};
export const TALLY_MARKS = 5;
export const TALLY_BONUS = 45;

export function tallyBonus(tally: Tally): number {
  return COBRA_FACES.reduce((bonus, face) => bonus + Math.floor(tally[face] / TALLY_MARKS) * TALLY_BONUS, 0);
}
