import rate from 'glicko2-lite';

// Mark Glickman's Glicko-2, with the starting values that his paper suggests.

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface RatedResult extends Pick<Rating, 'rating' | 'deviation'> {
  /** 1, ½ or 0. */
  readonly score: number;
}

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

const TAU = 0.5;
const SCALE = 173.7178;
const MOST_SETTLED_DEVIATION = 200;

/** After one rating period with these results, each given with the opponent's rating. */
export function afterPeriod(
  { rating, deviation, volatility }: Rating,
  results: readonly RatedResult[],
): Rating {
  const opponents = results.map((result): rate.Opponent => [result.rating, result.deviation, result.score]);
  const rated = rate(rating, deviation, volatility, opponents, { tau: TAU });
  return { rating: rated.rating, deviation: rated.rd, volatility: rated.vol };
}

/** After so many periods with no game. It grows less sure, though never less than a newcomer's. */
export function afterRest({ rating, deviation, volatility }: Rating, periods: number): Rating {
  const grown = Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2);
  return { rating, deviation: Math.min(UNRATED.deviation, grown), volatility };
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > MOST_SETTLED_DEVIATION;
}
