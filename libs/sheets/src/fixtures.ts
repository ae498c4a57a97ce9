import { refuse, valid, type Checked, type Refused } from '@spellkeeper/decider';
import { nameKey } from './names';
import { numberIn, saysNothing } from './numbers';
import type { Page } from './open-file';
import { OUTCOME_COLUMNS, outcomeIn, SIDES, type Outcome, type Sides } from './outcome';
import type { Placed } from './place';
import { readSheet, refuseCell, type Row } from './sheet';
import { narrow, quoted } from './text';

export const TEAM_COLUMNS = { home: ['home team', 'team 1'], away: ['away team', 'team 2', 'visitors'] };

export const DETAIL_COLUMNS = {
  ...OUTCOME_COLUMNS,
  division: ['div'],
  stage: [],
  round: ['rd', 'rnd', 'round number', 'round no', 'week', 'wk', 'week no', 'week number', 'matchday'],
  date: ['match date', 'fixture date', 'date and time', 'date time'],
  time: ['start time', 'start'],
  'time zone': [],
  venue: ['location', 'where'],
  board: [],
  // A scoresheet's rows of detail have one of these, and its row for the result has neither.
  hand: [],
  puzzle: [],
  'home players': ['home player'],
  'away players': ['away player'],
};

type FixtureRow = Row<keyof typeof TEAM_COLUMNS | keyof typeof DETAIL_COLUMNS>;
type Detail = 'division' | 'stage' | 'round' | 'date' | 'time' | 'timeZone' | 'venue';

export interface ListedBoard {
  readonly number: number;
  /** Each side's cell, whole, since only the season knows how many play a side. */
  readonly players: Sides<Placed>;
  readonly outcome: Outcome;
}

export interface ListedFixture extends Sides<Placed>, Readonly<Record<Detail, Placed>> {
  /** From a row for the whole fixture. */
  readonly totals: Outcome | null;
  readonly players: Sides<Placed>;
  /** Those that have a result, from a row each. */
  readonly boards: readonly ListedBoard[];
}

const FORMULA_ERROR = /^#[A-Z]/;
const ROUND_HEADING = /^(round|week|matchday) \d+$/i;

/** A list of fixtures, played or not: a row a fixture, or a row a board. */
export function readFixtures(page: Page): Checked<ListedFixture[]> {
  const rows = readSheet(page, TEAM_COLUMNS, DETAIL_COLUMNS);
  return rows.ok ? fixturesIn(rows.value) : rows;
}

export function fixturesIn(rows: readonly FixtureRow[]): Checked<ListedFixture[]> {
  const fixtures: ListedFixture[] = [];
  const byBoards = new Map<string, { seen: Set<number>; boards: ListedBoard[] }>();
  let above: Pick<ListedFixture, 'round' | 'date'> | null = null;
  for (const row of rows) {
    const [lone = '', ...others] = row.cells.filter(Boolean);
    if (others.length === 0 && ROUND_HEADING.test(lone)) {
      above = { round: { ...row.placed('round'), text: lone }, date: { ...row.placed('date'), text: '' } };
      continue;
    }
    if (row.cell('hand') || row.cell('puzzle')) continue;
    const outcome = outcomeIn(row);
    if (!outcome.ok) return outcome;
    if (FORMULA_ERROR.test(row.cell('round'))) {
      return refuseCell(row, 'round', `${quoted(row.cell('round'))} is not a round.`);
    }
    const when = whenIn(row, above);
    if (when.round.text) above = when;
    if (!outcome.value && SIDES.every((side) => !row.cell(side))) continue;
    const refused = checkTeams(row);
    if (refused) return refused;
    const board = numberIn({ ...row.placed('board'), text: row.cell('board').replace(/^board ?/i, '') });
    if (!board.ok) return board;

    const fixture = { ...detailsIn(row), ...when, totals: null, boards: [] };
    if (board.value === null) {
      fixtures.push({ ...fixture, totals: outcome.value });
      continue;
    }
    const { division, stage, round, date, home, away, players } = fixture;
    const key = [division, stage, round, date, home, away].map(({ text }) => nameKey(text)).join('\n');
    const group = byBoards.get(key) ?? { seen: new Set(), boards: [] };
    if (!byBoards.has(key)) fixtures.push({ ...fixture, boards: group.boards });
    if (group.seen.has(board.value)) {
      return refuseCell(
        row,
        'board',
        `this fixture has a board ${board.value} already. If the teams meet twice, give the rounds.`,
      );
    }
    byBoards.set(key, group);
    group.seen.add(board.value);
    if (outcome.value) group.boards.push({ number: board.value, players, outcome: outcome.value });
  }
  return fixtures.length > 0
    ? valid(fixtures)
    : refuse('no-fixtures', 'It has no fixtures under its header.');
}

/** A round and its date are often written once, against its first fixture. */
function whenIn(
  row: FixtureRow,
  above: Pick<ListedFixture, 'round' | 'date'> | null,
): Pick<ListedFixture, 'round' | 'date'> {
  const date = row.placed('date');
  const round = { ...row.placed('round'), text: narrow(row.cell('round')) };
  return round.text || !above ? { round, date } : { round: above.round, date: date.text ? date : above.date };
}

function detailsIn(row: FixtureRow): Omit<ListedFixture, 'round' | 'date' | 'totals' | 'boards'> {
  const venue = row.placed('venue');
  return {
    home: row.placed('home'),
    away: row.placed('away'),
    division: row.placed('division'),
    stage: row.placed('stage'),
    time: row.placed('time'),
    timeZone: row.placed('time zone'),
    venue: saysNothing(venue.text) ? { ...venue, text: '' } : venue,
    players: { home: row.placed('home players'), away: row.placed('away players') },
  };
}

function checkTeams(row: FixtureRow): Refused | null {
  const absent = SIDES.find((side) => !row.cell(side));
  if (absent) return refuseCell(row, absent, 'a team is missing. Name it, or remove the row.');
  return nameKey(row.cell('home')) === nameKey(row.cell('away'))
    ? refuseCell(row, 'away', `${quoted(row.cell('away'))} cannot play itself.`)
    : null;
}
