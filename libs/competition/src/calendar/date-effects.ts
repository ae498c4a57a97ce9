import { fixtureOf, unfinishedFixtures, type Season, type SeasonFixture } from '../season/season';
import { differ } from '../season/settings';
import type { FixtureDate } from './calendar';
import { clashesIn, type Clash } from './clashes';

/** How the dates of one state of a season differ from another's. */
export interface DateEffects {
  /** Fixtures that gain or lose a date, or change their time or venue. */
  readonly dates: readonly { readonly fixture: SeasonFixture; readonly before: FixtureDate | null }[];
  readonly newClashes: readonly Clash[];
}

/** `isKnown` leaves out fixtures that rest on lots not yet drawn. */
export function dateEffects(
  before: Season,
  after: Season,
  isKnown: (fixture: SeasonFixture) => boolean,
): DateEffects {
  const place = (date: FixtureDate | null): string | null => date && `${date.times?.startsAt} ${date.venue}`;
  const known = clashesIn(before);
  return {
    dates: unfinishedFixtures(after)
      .map((fixture) => ({ fixture, before: fixtureOf(before, fixture.number)?.date ?? null }))
      .filter(({ fixture, before }) => place(before) !== place(fixture.date) && isKnown(fixture)),
    newClashes: clashesIn(after).filter(
      (clash) =>
        known.every((old) => old.at !== clash.at || differ(old, clash)) &&
        clash.fixtures.flatMap((number) => fixtureOf(after, number) ?? []).every(isKnown),
    ),
  };
}
