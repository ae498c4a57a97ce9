import {
  divisionNumbers,
  fixtureOf,
  fixturesOfRound,
  roundsIn,
  type Round,
  type Season,
  type SeasonFixture,
} from '../season/season';

/** A round with the fixtures of it that count. */
export interface RoundInPlay {
  readonly round: Round;
  readonly fixtures: readonly SeasonFixture[];
  readonly unfinished: readonly SeasonFixture[];
}

/** In order. A round whose fixtures were all called off takes up no date, and is left out. */
export function roundsInPlay(season: Season, division: number): RoundInPlay[] {
  return roundsIn(season, division).flatMap((round) => {
    const fixtures = fixturesOfRound(season, round);
    return fixtures.length > 0
      ? { round, fixtures, unfinished: fixtures.filter(({ result }) => !result) }
      : [];
  });
}

export function everyRoundInPlay(season: Season): RoundInPlay[] {
  return divisionNumbers(season).flatMap((division) => roundsInPlay(season, division));
}

/** A round that is open for line-ups has not yet begun. */
export function hasBegun({ round, fixtures, unfinished }: RoundInPlay, now: number): boolean {
  if (unfinished.length === 0) return true;
  if (!round.terms) return false;
  return round.startsAt === null ? fixtures.some(({ began }) => began) : round.startsAt <= now;
}

/** With those lost to a withdrawal or a concession, which need the right date if they are ever brought back. */
export function unplayedIn(season: Season, { fixtures }: Round): SeasonFixture[] {
  return fixtures
    .flatMap((number) => fixtureOf(season, number) ?? [])
    .filter(
      ({ standing, struck, result, walkover }) => (standing === 'counts' || struck) && (!result || walkover),
    );
}

export function isMovedByHand({ date }: SeasonFixture): boolean {
  return date !== null && date.setBy !== 'calendar';
}
