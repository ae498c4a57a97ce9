import type { Points } from '../result';

export const OUTCOMES = ['won', 'drawn', 'lost'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Tally extends Readonly<Record<Outcome, number>> {
  readonly played: number;
}

export function tallyOf(results: readonly { readonly outcome: Outcome }[]): Tally {
  const tally = { played: results.length, won: 0, drawn: 0, lost: 0 };
  for (const { outcome } of results) tally[outcome]++;
  return tally;
}

export function outcomeBetween(rank: number, otherRank: number): Outcome {
  if (rank === otherRank) return 'drawn';
  return rank < otherRank ? 'won' : 'lost';
}

export function pointsOf({ won, drawn, lost }: Tally, { win, draw, loss }: Points): number {
  return won * win + drawn * draw + lost * loss;
}

export const SCORES: Readonly<Record<Outcome, number>> = { won: 1, drawn: 0.5, lost: 0 };
