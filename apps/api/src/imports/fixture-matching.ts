import { fixtureOf, pairKey, type Season, type SeasonFixture } from '@spellkeeper/competition';
import type { FixtureRow } from './fixture-rows';

/** Pairs a file's rows with a season's fixtures, each fixture once. The season may gain fixtures meanwhile. */
export class FixtureMatching {
  private readonly unclaimed = new Map<string, number[]>();
  private lastSeen = 0;

  /** Those in the row's own round go first, and then those with its home team. */
  candidate(season: Season, row: FixtureRow): SeasonFixture | undefined {
    for (; this.lastSeen < season.lastFixtureNumber; this.lastSeen++) {
      const added = fixtureOf(season, this.lastSeen + 1);
      if (added)
        this.unclaimed.set(pairKey(added), [...(this.unclaimed.get(pairKey(added)) ?? []), added.number]);
    }
    const fit = ({ round, home }: SeasonFixture): number =>
      (round === row.numbered ? 2 : 0) + (home === row.home ? 1 : 0);
    return (this.unclaimed.get(pairKey(row)) ?? [])
      .flatMap((number) => fixtureOf(season, number) ?? [])
      .filter((fixture) => (fixture.standing === 'counts' || fixture.struck) && isInStage(fixture, row))
      .sort((one, next) => fit(next) - fit(one))[0];
  }

  claim(fixture: SeasonFixture): void {
    const others = this.unclaimed.get(pairKey(fixture))?.filter((number) => number !== fixture.number);
    this.unclaimed.set(pairKey(fixture), others ?? []);
  }
}

function isInStage(fixture: SeasonFixture, { stage }: FixtureRow): boolean {
  if (stage === null) return true;
  return stage === 'play-off' ? fixture.playOff : !fixture.playOff && fixture.stage === stage;
}
