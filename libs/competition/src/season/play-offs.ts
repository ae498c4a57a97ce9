import type { SeasonEvent } from '../events';
import { roundRobin } from '../pairing/berger';
import { among, pairKey } from '../table/stage';
import { ties } from '../table/table';
import { scheduleRounds } from './rounds';
import { countingFixtures, presentStage, type Season } from './season';

/**
 * Brings the play-offs that exist into line with those that the present results need. It never asks how the
 * results came about, so a revised result makes, removes or changes a play-off in the same way as a first one.
 */
export function reconcilePlayOffs(season: Season): SeasonEvent[] {
  const needed = ties(presentStage(season));
  const existing = countingFixtures(season).filter(({ playOff }) => playOff);
  const kept = needed.flatMap(({ teams }) => among(teams, existing));
  const have = new Set(kept.map(pairKey));

  const cancelled = season.playOffs.filter(({ place }) => !needed.some((tie) => tie.place === place));
  const called = needed.filter(
    (tie) => !season.playOffs.some(({ place, teams }) => place === tie.place && sameTeams(teams, tie.teams)),
  );
  const dropped = existing.filter((fixture) => !kept.includes(fixture));
  const missing = needed
    .flatMap(({ teams }) => roundRobin(teams))
    .map(({ pairs, resting }) => ({ resting, pairs: pairs.filter((pair) => !have.has(pairKey(pair))) }))
    .filter(({ pairs }) => pairs.length > 0);

  return [
    ...cancelled.map(({ place }) => ({ type: 'PlayOffCancelled', place }) as const),
    ...dropped.map(
      ({ number, result }) =>
        ({ type: result ? 'ResultSetAside' : 'FixtureCalledOff', fixture: number }) as const,
    ),
    ...called.map(({ place, teams }) => ({ type: 'PlayOffCalled', place, teams }) as const),
    ...scheduleRounds(season, missing, { playOff: true }),
  ];
}

function sameTeams(some: readonly string[], others: readonly string[]): boolean {
  return some.length === others.length && some.every((team) => others.includes(team));
}
