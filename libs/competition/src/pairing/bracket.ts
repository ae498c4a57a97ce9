import { at } from '@spellkeeper/decider';

/** A place in a knockout's first round. With nobody away, the home team has a bye. */
export interface BracketSlot<Team> {
  readonly home: Team;
  readonly away: Team | null;
}

/**
 * A knockout's first round from the top of the bracket down, for teams given best first. The winners of
 * neighbouring slots meet next, so the best seeds meet as late as they can, and have the byes.
 */
export function seedBracket<Team>(teams: readonly Team[]): BracketSlot<Team>[] {
  if (teams.length === 0) return [];
  let seeds = [0];
  while (seeds.length * 2 < teams.length)
    seeds = seeds.flatMap((seed, _, round) => [seed, opponentOf(seed, round)]);
  return seeds.map((seed) => ({ home: at(teams, seed), away: teams[opponentOf(seed, seeds)] ?? null }));
}

/** The best of a round's favourites meets the worst of the rest. */
function opponentOf(seed: number, favourites: readonly number[]): number {
  return favourites.length * 2 - 1 - seed;
}
