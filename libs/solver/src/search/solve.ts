import type { WordLists } from '@spellkeeper/game';
import { DICE_IN_A_SET, type ScoredHand, type ShownDice, type Table } from '@spellkeeper/wxyzaerds';
import { Beam, type Manner } from './beam';
import { Best } from './best';
import { Meter, type Budget } from './budget';
import { handiestFirst } from './handiest';
import { piecesOf } from './pieces';
import { problemOf, spellingsOf, type Problem, type Spellings } from './problem';
import { Proof } from './proof';

export interface Solution {
  /** In the text notation, and empty if nothing scores. */
  readonly layout: string;
  readonly total: number;
  /** Whether it is certain that no layout scores more. */
  readonly proved: boolean;
  readonly score: ScoredHand;
}

/** A beam search, over the special texts and this many of the handiest ordinary words. */
export interface Round extends Manner {
  readonly words: number;
}

export function freeRound(width: number, words: number): Round {
  return { width, words, mostRuns: Infinity, blocks: true };
}

const FIRST_ROUND = freeRound(2, 250);
const LATER_ROUNDS = [
  freeRound(8, 500),
  freeRound(30, 1_000),
  freeRound(120, 1_500),
  freeRound(500, 3_000),
  freeRound(2_000, 6_000),
  freeRound(8_000, 12_000),
];

/** Up to this many dice a proof is likely, and gets most of the budget. Beyond, it needs a small word list or poor letters. */
const LIKELY_PROVED = 13;

/** About what it takes to turn a word into pieces, by the number of wilds. */
const STEPS_A_WORD = [10, 25, 60];

function solutionOf({ layout, score }: Best, proved: boolean): Solution {
  return { layout, total: score.total, proved, score };
}

function byHandiness(problem: Problem, { special, ordinary }: Spellings): Spellings {
  return { special, ordinary: handiestFirst(problem, ordinary) };
}

function playRound(
  problem: Problem,
  { special, ordinary }: Spellings,
  round: Round,
  best: Best,
  meter: Meter,
): void {
  const texts = new Set([...special, ...ordinary.slice(0, round.words)]);
  new Beam(problem.faces, piecesOf(problem, texts, 'likely', meter), round, meter).improve(best);
}

/** A good layout of these spellings, by one beam search. */
export function layOut(problem: Problem, spellings: Spellings, round: Round, meter: Meter): Solution {
  const best = new Best(problem, meter);
  playRound(problem, byHandiness(problem, spellings), round, best, meter);
  return solutionOf(best, false);
}

/** Each call goes on for about so many more steps, and says whether the best is now proved. */
function prover(
  problem: Problem,
  { special, ordinary }: Spellings,
  best: Best,
  meter: Meter,
): (steps: number) => boolean {
  const wilds = problem.faces.find(({ wild }) => wild)?.count ?? 0;
  let proof: Proof | undefined;
  return (steps) => {
    if (!proof) {
      if (steps < ordinary.length * (STEPS_A_WORD[wilds] ?? 0)) return false;
      const pieces = piecesOf(problem, new Set([...special, ...ordinary]), 'every', meter);
      // Pieces may be missing, and nothing could be proved from the rest.
      if (meter.isSpent) return false;
      proof = new Proof(problem, pieces, best, meter);
    }
    return proof.advance(steps);
  };
}

/**
 * The best layout of a roll under a game's options and lists. Up to nine dice it is always proved, whatever the budget.
 * With more it is the best found within the budget, and with no budget the search goes on until it is proved.
 */
export function solve(table: Table, roll: ShownDice, wordLists: WordLists, budget: Budget = {}): Solution {
  return solveProblem(problemOf(table, roll, wordLists), budget);
}

export function solveProblem(problem: Problem, budget: Budget): Solution {
  const { roll } = problem;
  const spellings = spellingsOf(problem);
  const isSmall = roll.dice.length <= DICE_IN_A_SET;
  const meter = new Meter(isSmall ? {} : budget);
  const best = new Best(problem, meter);
  const prove = prover(problem, spellings, best, meter);
  if (isSmall) return solutionOf(best, prove(Infinity));

  const handiest = byHandiness(problem, spellings);
  // The first round is always finished, so that even a spent budget gets a fair layout.
  const first = new Meter();
  playRound(problem, handiest, FIRST_ROUND, best, first);
  meter.spent += first.spent;
  for (const round of LATER_ROUNDS) {
    if (meter.isSpent) break;
    const before = meter.spent;
    playRound(problem, handiest, round, best, meter);
    const share = roll.dice.length <= LIKELY_PROVED ? 4 : 0.2;
    if (!meter.isSpent && prove(share * (meter.spent - before))) return solutionOf(best, true);
  }
  return solutionOf(best, !meter.isSpent && prove(Infinity));
}
