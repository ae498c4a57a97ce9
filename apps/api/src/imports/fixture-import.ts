import {
  countingFixtures,
  fixtureOf,
  pairKey,
  pairListed,
  stagePlan,
  stagesIn,
  type Season,
  type SeasonFixture,
} from '@spellkeeper/competition';
import { at, type Refused } from '@spellkeeper/decider';
import { refuseAt } from '@spellkeeper/sheets';
import type { FixtureDecisions } from '../leagues/commands/fixture-decisions';
import { DateImport, type Matched } from './date-import';
import { describeDate } from './describe-date';
import { importDraw } from './draw-import';
import { FixtureMatching } from './fixture-matching';
import { titleOf, type FixtureRow } from './fixture-rows';
import { blame, type Importing } from './importing';
import { ResultImport } from './result-import';
import type { SeasonInHand } from './season-in-hand';

const STRAY = {
  'round-robin': 'Play has begun, so its fixtures can no longer be replaced.',
  swiss: 'A round of a Swiss that has begun keeps its pairings.',
  knockout:
    'A knockout follows its seeding and its results. Seed the teams so that the bracket matches the file.',
};

/** Makes a file's fixtures the season's, with their dates and their results. */
export class FixtureImport {
  private readonly matching = new FixtureMatching();
  private readonly dates: DateImport;
  private readonly results: ResultImport;

  constructor(
    private readonly importing: Importing,
    private readonly season: SeasonInHand,
    fixtures: FixtureDecisions,
    timeZone: string | null,
  ) {
    this.dates = new DateImport(importing, season, timeZone);
    this.results = new ResultImport(importing, season, fixtures);
  }

  async run(rows: readonly FixtureRow[]): Promise<Refused | null> {
    const before = this.season.state;
    const undrawn = this.dates.read(rows) ?? (await importDraw(this.importing, this.season, rows));
    if (undrawn) return undrawn;
    // Later rounds, stages and play-offs appear only as results go in, so the rows are taken in as many passes as that needs.
    for (let left = rows; left.length > 0;) {
      const unpaired = await this.pairSwiss(left);
      if (unpaired) return unpaired;
      const matched = this.match(left);
      const refused = (await this.dates.apply(matched)) ?? (await this.enterResults(matched));
      if (refused) return refused;
      const done = new Set(matched.map(({ row }) => row));
      left = left.filter((row) => !done.has(row));
      const advanced = (left.length > 0 || this.season.state !== before) && (await this.season.advance());
      if (done.size === 0 && !advanced) return this.stray(at(left, 0));
    }
    await this.describe(before);
    return null;
  }

  /** A Swiss takes the file's pairings for the first round that it does not have as they are. */
  private async pairSwiss(rows: readonly FixtureRow[]): Promise<Refused | null> {
    for (const division of new Set(rows.map((row) => row.division))) {
      const { state } = this.season;
      const stage = stagesIn(state, division).at(-1);
      const ofDivision = rows.filter((row) => row.division === division);
      const first = at(ofDivision, 0);
      if (
        !stage ||
        stagePlan(state, stage).format !== 'swiss' ||
        (first.stage ?? stage.stage) !== stage.stage
      )
        continue;
      const round = ofDivision.filter((row) => row.round === first.round);
      const isPaired = (row: FixtureRow): boolean => {
        const fixture = this.matching.candidate(state, row);
        return fixture !== undefined && (fixture.began || fixture.playOff || fixture.home === row.home);
      };
      if (round.every(isPaired)) continue;
      const refused = await this.season.take(pairListed(state, division, round));
      if (refused) return blame(first.listed.home, refused);
    }
    return null;
  }

  /** In a Swiss the same teams may be paired by chance in another round, so it is taken one round at a time. */
  private match(rows: readonly FixtureRow[]): Matched[] {
    const { state } = this.season;
    const firstRounds = new Map(rows.toReversed().map(({ division, round }) => [division, round]));
    const matched: Matched[] = [];
    const takeWhere = (
      fits: (fixture: SeasonFixture, row: FixtureRow) => boolean,
      from: readonly FixtureRow[],
    ): FixtureRow[] =>
      from.filter((row) => {
        const fixture = this.matching.candidate(state, row);
        const waits =
          fixture &&
          stagePlan(state, fixture).format === 'swiss' &&
          row.round !== firstRounds.get(row.division);
        if (!fixture || waits || !fits(fixture, row)) return true;
        this.matching.claim(fixture);
        matched.push({ row, fixture });
        return false;
      });
    const inOtherRounds = takeWhere(({ round }, { numbered }) => round === numbered, rows);
    takeWhere(() => true, inOtherRounds);
    return matched.sort((one, next) => one.fixture.number - next.fixture.number);
  }

  private async enterResults(matched: readonly Matched[]): Promise<Refused | null> {
    await this.results.readAhead(matched);
    for (const each of matched) {
      await this.importing.giveWay();
      const refused = await this.results.enter(each);
      if (refused) return refused;
    }
    return null;
  }

  private stray(row: FixtureRow): Refused {
    const { state } = this.season;
    const stage = stagesIn(state, row.division).at(-1) ?? { division: row.division, stage: 1 };
    const isRepeat = countingFixtures(state).some((fixture) => pairKey(fixture) === pairKey(row));
    const why = STRAY[stagePlan(state, stage).format];
    return refuseAt(
      row.listed.home,
      `the season has no ${isRepeat ? 'further ' : ''}fixture ${titleOf(row)}. ${why}`,
    );
  }

  private async describe(before: Season): Promise<void> {
    const { importing } = this;
    const { state } = this.season;
    const teams = state.entrants.map(async ({ team }) => [team, await importing.nameOf(team)] as const);
    const names = new Map(await Promise.all(teams));
    for (const { number, home, away, round, date } of countingFixtures(state)) {
      await importing.giveWay();
      const was = fixtureOf(before, number);
      const moved =
        date?.setBy === 'list' &&
        (date.times?.startsAt !== was?.date?.times?.startsAt || date.venue !== was?.date?.venue);
      if (was && !moved && (was.date || date?.setBy !== 'list')) continue;
      const when =
        date && state.calendar
          ? `, ${describeDate(date.times?.startsAt ?? null, this.season.venues.nameOf(date.venue), state.calendar)}`
          : '';
      importing.report.add(
        was ? 'dates' : 'fixtures',
        `${names.get(home)} v ${names.get(away)}`,
        `Round ${round}${when}.`,
      );
      if (!was) importing.report.counts.fixtures++;
    }
  }
}
