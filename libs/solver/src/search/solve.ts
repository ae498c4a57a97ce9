import type { WordLists } from '@spellkeeper/game';
import { DICE_IN_A_SET, type ScoredHand, type ShownDice, type Table } from '@spellkeeper/wxyzaerds';
import { Beam, type Manner } from './beam';
import { Best } from './best';
import { Meter, type Budget } from './budget';
import { piecesOf } from './pieces';
import { problemOf, spellingsOf, type Problem } from './problem';
import { Proof } from './proof';
import { Stock } from './stock';

export interface Solution {
  /** In the text notation, and empty if nothing scores. */
  readonly layout: string;
  readonly total: number;
  /** Whether it is certain that no layout scores more. */
  readonly proved: boolean;
  readonly score: ScoredHand;
}

const FREELY = { mostRuns: Infinity, blocks: true };

/** Each beam search is wider than the last, and has more of the dictionary's words, the shortest first. */
const ROUNDS = [
  { width: 2, words: 400 },
  { width: 12, words: 1_000 },
  { width: 60, words: 2_000 },
  { width: 250, words: 4_000 },
  { width: 1_000, words: 8_000 },
  { width: 4_000, words: 16_000 },
];

/** About what it takes to turn a word into pieces, by the number of wilds. */
const STEPS_A_WORD = [10, 25, 60];

function solutionOf({ layout, score }: Best, proved: boolean): Solution {
  return { layout, total: score.total, proved, score };
}

function searchBeam(
  problem: Problem,
  texts: Iterable<string>,
  manner: Manner,
  best: Best,
  meter: Meter,
): void {
  const stock = new Stock(problem.faces, piecesOf(problem, texts, meter), meter);
  new Beam(problem.faces, stock, manner, best, meter).search();
}

/** A good layout of these texts, by one beam search. */
export function layOut(problem: Problem, texts: Iterable<string>, manner: Manner, meter: Meter): Solution {
  const best = new Best(problem, meter);
  searchBeam(problem, texts, manner, best, meter);
  return solutionOf(best, false);
}

/**
 * The best layout of a roll under a game's options and lists. Up to nine dice it is always proved, whatever the budget.
 * With more it is the best found within the budget, and with no budget the search goes on until it is proved.
 */
export function solve(table: Table, roll: ShownDice, wordLists: WordLists, budget: Budget = {}): Solution {
  const problem = problemOf(table, roll, wordLists);
  const { ordinary, special } = spellingsOf(problem);
  const isSmall = roll.dice.length <= DICE_IN_A_SET;
  const meter = new Meter(isSmall ? {} : budget);
  const best = new Best(problem, meter);
  const textsOf = (words: number): Set<string> => new Set([...special, ...ordinary.slice(0, words)]);

  let proof: Proof | undefined;
  function prove(steps: number): boolean {
    if (!proof) {
      const pieces = piecesOf(problem, textsOf(Infinity), meter);
      // Some pieces may be missing.
      if (meter.isSpent) return false;
      proof = new Proof(problem.faces, pieces, best, meter);
    }
    return proof.advance(steps);
  }

  const wilds = problem.faces.find(({ wild }) => wild)?.count ?? 0;
  const stepsToBegin = ordinary.length * (STEPS_A_WORD[wilds] ?? 0);
  for (const [round, { width, words }] of isSmall ? [] : ROUNDS.entries()) {
    // The first round is always finished, so that even the least budget gets a fair layout.
    searchBeam(problem, textsOf(words), { ...FREELY, width }, best, round === 0 ? new Meter() : meter);
    if (meter.isSpent) return solutionOf(best, false);
    const steps = meter.spent / 3;
    if (steps > stepsToBegin && prove(steps)) return solutionOf(best, true);
  }
  return solutionOf(best, prove(Infinity));
}
