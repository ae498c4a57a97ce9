/** How likely the blanks are to need a letter no times, once, twice, and so on. */
export type Need = readonly number[];

export const NOT_NEEDED: Need = [1];

/** The need of two parts of a puzzle that say nothing about each other. */
export function together(one: Need, other: Need): Need {
  const sum = Array<number>(one.length + other.length - 1).fill(0);
  one.forEach((odds, first) =>
    other.forEach((further, second) => (sum[first + second] = (sum[first + second] ?? 0) + odds * further)),
  );
  return sum;
}

/** One way that the blanks could be filled, and its weight beside the others. */
export interface Theory {
  readonly weight: number;
  need(letter: string): Need;
}

/** That one of these is right. */
export function anyOf(theories: readonly Theory[]): Theory {
  const weight = theories.reduce((sum, theory) => sum + theory.weight, 0);
  return {
    weight,
    need(letter) {
      const mixed: number[] = [];
      for (const theory of theories) {
        for (const [times, odds] of theory.need(letter).entries())
          mixed[times] = (mixed[times] ?? 0) + (odds * theory.weight) / weight;
      }
      return mixed;
    },
  };
}

/** That each of these is right about its own word. */
export function allOf(theories: readonly Theory[]): Theory {
  return {
    weight: theories.reduce((product, { weight }) => product * weight, 1),
    need: (letter) => theories.map((theory) => theory.need(letter)).reduce(together, NOT_NEEDED),
  };
}
