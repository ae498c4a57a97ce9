import type { Points, Step } from '@spellkeeper/competition';
import { InvalidArgumentError } from 'commander';

/** A file of scores has no boards, and cannot call a play-off or draw lots. */
const NOT_FROM_A_FILE: readonly string[] = ['board-points', 'play-off', 'lots'];

export function parsePoints(text: string): Points {
  const parts = text
    .split(',')
    .map((part) => (/^\s*-?\d{1,6}(\.\d{1,3})?\s*$/.test(part) ? Number(part) : NaN));
  const [win = NaN, draw = NaN, loss = NaN] = parts;
  if (parts.length === 3 && win >= draw && draw >= loss && win > loss) return { win, draw, loss };
  throw new InvalidArgumentError(
    'Give the points for a win, a draw and a loss, highest first, such as 3,1,0.',
  );
}

/** The whole chain, or a sentence that says what is wrong with the list. */
export function chainOf(tieBreaks: string, steps: readonly Step[]): Step[] | string {
  const allowed = steps.filter((step) => !NOT_FROM_A_FILE.includes(step));
  const chain = new Set<Step>(['match-points']);
  for (const name of tieBreaks
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)) {
    const step = allowed.find((known) => known === name);
    if (!step) {
      const why = NOT_FROM_A_FILE.includes(name)
        ? 'cannot be worked out from a file of scores'
        : 'is not a tie-break';
      return `${name} ${why}. Choose from ${allowed.filter((known) => known !== 'match-points').join(', ')}.`;
    }
    chain.add(step);
  }
  return [...chain];
}
