import type { GameResult } from '@spellkeeper/game';

/** A two-sided game's result, from the home and away totals. */
export function gameResult(...scores: [home: number, away: number]): GameResult {
  const best = Math.max(...scores);
  return {
    winners: [0, 1].filter((side) => scores[side] === best),
    sides: scores.map((score) => ({ score, rank: score === best ? 1 : 2, left: false })),
  };
}
