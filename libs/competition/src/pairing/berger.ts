import { at } from '@spellkeeper/decider';
import type { BySide } from '../result';

export interface PairedRound<Team> {
  readonly pairs: readonly BySide<Team>[];
  readonly resting: Team | null;
}

/** A round robin on Berger's tables (FIDE Handbook C.05, Annex 1). Teams take their numbers from their order. */
export function roundRobin<Team>(teams: readonly Team[], { double = false } = {}): PairedRound<Team>[] {
  const size = teams.length + (teams.length % 2);
  const cycle = Array.from({ length: size - 1 }, (_, round) => bergerRound(size, round));
  const rounds = double ? [...swapLastTwo(cycle), ...cycle.map(returnLegs)] : cycle;
  return rounds.map((pairs) => {
    // In an odd field the highest number is nobody, and whoever meets it rests.
    const rest = pairs.find(({ home, away }) => Math.max(home, away) === teams.length);
    return {
      pairs: pairs
        .filter((pair) => pair !== rest)
        .map(({ home, away }) => ({ home: at(teams, home), away: at(teams, away) })),
      resting: rest ? at(teams, Math.min(rest.home, rest.away)) : null,
    };
  });
}

/** The highest number stands still and changes side, while the others move on half a circle each round. */
function bergerRound(size: number, round: number): BySide<number>[] {
  const highest = size - 1;
  const moved = (number: number): number => (number + (round * size) / 2) % highest;
  return Array.from({ length: size / 2 }, (_, board) => {
    if (board > 0) return { home: moved(board), away: moved(highest - board) };
    return round % 2 === 0 ? { home: moved(0), away: highest } : { home: highest, away: moved(0) };
  });
}

/** FIDE's advice for a first cycle, so that nobody has the same side three times running. */
function swapLastTwo<Round>(cycle: readonly Round[]): Round[] {
  return [...cycle.slice(0, -2), ...cycle.slice(-2).reverse()];
}

function returnLegs(pairs: readonly BySide<number>[]): BySide<number>[] {
  return pairs.map(({ home, away }) => ({ home: away, away: home }));
}
