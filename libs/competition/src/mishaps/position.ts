import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { roundsIn, type Entrant, type Round, type Season, type SeasonFixture } from '../season/season';

export const NOT_STARTED = refuse(
  'not-started',
  'The season has not started, so it can still be changed in set-up.',
);

/** A team of a season that has started. */
export function checkEntrant(season: Season, team: string): Checked<Entrant> {
  if (!season.started) return NOT_STARTED;
  const entrant = season.entrants.find((other) => other.team === team);
  return entrant ? valid(entrant) : refuse('not-entered', 'That team is not in this season.');
}

/** The number of the last of a division's rounds to have opened, or 0. */
export function latestRound(season: Season, division: number): number {
  return roundsIn(season, division).findLast(({ terms }) => terms)?.number ?? 0;
}

/** Those that count, and those that would count again if a struck team were reinstated. */
export function livingFixtures(season: Season, round: Round): SeasonFixture[] {
  const own = new Set(round.fixtures);
  return season.fixtures.filter(
    ({ number, standing, struck }) => own.has(number) && (standing === 'counts' || struck),
  );
}
