import { at } from '@spellkeeper/decider';
import type { GameResult } from './rules';

/** Those of some seats, or sides, who share the best figure. */
export function bestOf(rivals: readonly number[], figures: readonly number[]): number[] {
  const best = Math.max(...rivals.map((rival) => at(figures, rival)));
  return rivals.filter((rival) => figures[rival] === best);
}

/** Ranks the winners first, then the rest by score, and then those who left. `sidesOut` is in order of leaving. */
export function rankSides(
  scores: readonly number[],
  winners: readonly number[],
  sidesOut: readonly number[],
): GameResult['sides'] {
  function rank(side: number, score: number): number {
    if (winners.includes(side)) return 1;
    // The first side to leave is last of all.
    if (sidesOut.includes(side)) return scores.length - sidesOut.indexOf(side);
    const ahead = scores.filter(
      (total, other) => winners.includes(other) || (total > score && !sidesOut.includes(other)),
    );
    return ahead.length + 1;
  }

  return scores.map((score, side) => ({ score, rank: rank(side, score), left: sidesOut.includes(side) }));
}
