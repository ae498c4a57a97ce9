import {
  fixtureOf,
  type BySide,
  type Change,
  type Clash,
  type Effects,
  type FixtureDate,
  type Season,
  type SeasonFixture,
} from '@spellkeeper/competition';

const MOST_DATES = 100;
const MOST_CLASHES = 50;
const MOST_NAMED = 10;

interface TimeAndPlace {
  readonly startsAt: number | undefined;
  readonly venue: string | null;
}

export interface ClashNode extends Omit<Clash, 'fixtures'> {
  readonly wanted: number;
  readonly fixtures: readonly BySide<string>[];
}

/** The calendar's part of GraphQL's `SeasonEffects`. */
export interface DateEffectsNode {
  readonly dates: readonly Change<TimeAndPlace | null>[];
  readonly dateCount: number;
  readonly newClashes: readonly ClashNode[];
}

export function describeDates(
  { dates, newClashes }: Effects,
  after: Season,
  namesOf: (fixture: SeasonFixture) => object,
): DateEffectsNode {
  const shown = (date: FixtureDate | null): TimeAndPlace | null =>
    date && { startsAt: date.times?.startsAt, venue: date.venue };
  return {
    dates: dates.slice(0, MOST_DATES).map(({ fixture, before }) => ({
      ...namesOf(fixture),
      before: shown(before),
      after: shown(fixture.date),
    })),
    dateCount: dates.length,
    newClashes: clashNodes(after, newClashes),
  };
}

export function clashNodes(season: Season, clashes: readonly Clash[]): ClashNode[] {
  return clashes.slice(0, MOST_CLASHES).map((clash) => ({
    ...clash,
    wanted: clash.fixtures.length,
    fixtures: clash.fixtures.slice(0, MOST_NAMED).flatMap((number) => fixtureOf(season, number) ?? []),
  }));
}
