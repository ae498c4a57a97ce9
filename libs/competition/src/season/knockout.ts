import type { SeasonEvent } from '../events';
import { bracketOf, isDecided, type BracketRound } from './bracket';
import { addFixtures, dropFixture, scheduleRounds, type NewFixture } from './scheduling';
import {
  fixturesOfStage,
  stagePlan,
  stagesIn,
  type Season,
  type SeasonFixture,
  type SeasonStage,
  type StageKey,
} from './season';

/** A division's knockout, if it has begun. It is always the last stage. */
export function knockoutIn(season: Season, division: number): SeasonStage | undefined {
  return stagesIn(season, division).find((stage) => stagePlan(season, stage).format === 'knockout');
}

/** Fixtures that still count, though the bracket no longer has them. */
export function strayFixtures(season: Season, key: StageKey): SeasonFixture[] {
  const wanted = new Set(bracketOf(season, key).flatMap(({ slots }) => slots.map(({ fixture }) => fixture)));
  return fixturesOfStage(season, key).filter((fixture) => !wanted.has(fixture));
}

/** Brings a knockout's fixtures into line with its bracket, and schedules each round once the last is decided. */
export function reconcileKnockout(season: Season, division: number): SeasonEvent[] {
  const stage = knockoutIn(season, division);
  if (!stage) return [];
  const stray = strayFixtures(season, stage);
  if (stray.length > 0) return stray.map(dropFixture);

  const bracket = bracketOf(season, stage);
  for (const [index, level] of bracket.entries()) {
    const fixtures = missingFixtures(level);
    if (!level.round) {
      const due = bracket.slice(0, index).every(isDecided);
      return due ? scheduleRounds(season, stage, [{ fixtures, byes: [] }]) : [];
    }
    if (fixtures.length > 0) return [addFixtures(season, level.round, fixtures)];
  }
  return [];
}

function missingFixtures({ slots }: BracketRound): NewFixture[] {
  return slots.flatMap(({ home, away, slot, fixture }) =>
    home && away && !fixture ? { home, away, slot, group: 1 } : [],
  );
}
