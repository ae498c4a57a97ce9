import { sum } from '@spellkeeper/decider';
import { afterPeriod, type Rating } from './glicko';
import type { PlayedSide } from './played';
import { outcomeBetween, SCORES } from './tally';

const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/**
 * A game is one rating period for each of its players, with one result against every other side.
 * A side is as strong as its players' mean, so partners are expected to score the same, whoever is the stronger.
 */
export function rateGame(
  sides: readonly Pick<PlayedSide, 'players' | 'rank'>[],
  ratingOf: (player: string) => Rating,
): [player: string, after: Rating][] {
  const rated = sides.map(({ players, rank }) => {
    const ratings = players.map(ratingOf);
    return {
      players,
      rank,
      strength: mean(ratings.map(({ rating }) => rating)),
      deviation: Math.sqrt(mean(ratings.map(({ deviation }) => deviation ** 2))),
    };
  });
  return rated.flatMap((own) =>
    own.players.map((player): [string, Rating] => {
      const before = ratingOf(player);
      const results = rated
        .filter((other) => other !== own)
        .map(({ strength, deviation, rank }) => ({
          rating: strength + (before.rating - own.strength),
          deviation,
          score: SCORES[outcomeBetween(own.rank, rank)],
        }));
      return [player, afterPeriod(before, results)];
    }),
  );
}
