import {
  divisionPlan,
  roundOf,
  termsOfBoard,
  type BySide,
  type Season,
  type SeasonFixture,
  type Verdict,
} from '@spellkeeper/competition';
import type { Sheet } from '@spellkeeper/sheets/writing';
import { Temporal } from 'temporal-polyfill';
import { kindOf } from '../games/game-kinds';
import type { BoardRecord } from '../leagues/records/records';
import { sheetOf, type Columns, type NameOf } from './columns';

interface Placed {
  readonly fixture: SeasonFixture;
}

/** A board, or the whole of a fixture that has none. With those still to play, the sheet holds the whole draw. */
export interface ResultRow extends Placed {
  readonly board: BoardRecord | null;
}

interface Outcome {
  readonly verdict: Verdict;
  /** Null for a forfeit. */
  readonly gamePoints: BySide<number> | null;
}

const FORFEITS: Record<Verdict, string | null> = {
  home: 'away',
  away: 'home',
  draw: null,
  'double-forfeit': 'both',
};

function roundColumns(season: Season): Columns<Placed> {
  return {
    Division: ({ fixture }) => divisionPlan(season, fixture.division).name,
    Stage: ({ fixture }) => (fixture.playOff ? 'Play-off' : fixture.stage),
    Round: ({ fixture }) => fixture.round,
  };
}

function teamColumns(nameOf: NameOf): Columns<Placed> {
  return { Home: ({ fixture }) => nameOf(fixture.home), Away: ({ fixture }) => nameOf(fixture.away) };
}

function outcomeColumns<Row>(outcomeOf: (row: Row) => Outcome | null): Columns<Row> {
  return {
    'Home score': (row) => outcomeOf(row)?.gamePoints?.home,
    'Away score': (row) => outcomeOf(row)?.gamePoints?.away,
    Winner(row) {
      const verdict = outcomeOf(row)?.verdict;
      return verdict === 'double-forfeit' ? null : verdict;
    },
    Forfeit(row) {
      const outcome = outcomeOf(row);
      return outcome && !outcome.gamePoints ? FORFEITS[outcome.verdict] : null;
    },
  };
}

function outcomeOfFixture({ fixture: { result } }: Placed): Outcome | null {
  return result && { verdict: result.verdict, gamePoints: result.byForfeit ? null : result.gamePoints };
}

function statusOf({ fixture: { result, began, date } }: Placed): string {
  if (result) return 'Finished';
  if (began) return 'Playing';
  return date && !date.times ? 'Postponed' : 'To play';
}

/** Dates are in the season's own zone, which a column names. */
export function fixturesSheet(season: Season, fixtures: readonly SeasonFixture[], nameOf: NameOf): Sheet {
  const zone = season.calendar?.timeZone ?? 'UTC';
  const moments = new Set(fixtures.flatMap(({ date }) => date?.times?.startsAt ?? []));
  const local = new Map(
    [...moments].map((at) => [at, Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zone)]),
  );
  const startOf = ({ fixture: { date } }: Placed): Temporal.ZonedDateTime | undefined =>
    date?.times ? local.get(date.times.startsAt) : undefined;
  const columns: Columns<Placed> = {
    ...roundColumns(season),
    Date: (row) => startOf(row)?.toPlainDate().toString(),
    Time: (row) => startOf(row)?.toPlainTime().toString({ smallestUnit: 'minute' }),
    'Time zone': (row) => startOf(row) && zone,
    Venue: ({ fixture: { date } }) => date?.venue && nameOf(date.venue),
    ...teamColumns(nameOf),
    'Home board points': ({ fixture }) => fixture.result?.boardPoints.home,
    'Away board points': ({ fixture }) => fixture.result?.boardPoints.away,
    ...outcomeColumns(outcomeOfFixture),
    Status: statusOf,
    'Moderator team': ({ fixture: { duty } }) => duty?.team && nameOf(duty.team),
  };
  return sheetOf(
    'Fixtures',
    columns,
    fixtures.map((fixture) => ({ fixture })),
  );
}

/** A board has no row until its line-ups have closed, so none that is hidden can be here. */
export function resultsSheet(season: Season, rows: readonly ResultRow[], nameOf: NameOf): Sheet {
  const columns: Columns<ResultRow> = {
    ...roundColumns(season),
    ...teamColumns(nameOf),
    Board: ({ board }) => board?.number,
    Game({ fixture, board }) {
      const terms = roundOf(season, fixture)?.terms;
      return board && terms && kindOf(termsOfBoard(terms, board.number).game).title;
    },
    'Home players': ({ board }) => board?.home.map(nameOf).join(' & '),
    'Away players': ({ board }) => board?.away.map(nameOf).join(' & '),
    ...outcomeColumns((row: ResultRow) => (row.board ? row.board.result : outcomeOfFixture(row))),
  };
  return sheetOf('Results', columns, rows);
}
