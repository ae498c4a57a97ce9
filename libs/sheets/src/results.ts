import { valid, type Checked } from '@spellkeeper/decider';
import { DETAIL_COLUMNS, fixturesIn, TEAM_COLUMNS, type ListedFixture } from './fixtures';
import { usualSpellings } from './names';
import type { Page } from './open-file';
import { OUTCOME_COLUMNS, type Sides } from './outcome';
import { readSheet } from './sheet';

const { 'home score': homeScore, 'away score': awayScore } = OUTCOME_COLUMNS;

export interface Results {
  /** Every team that is named, in alphabetical order, whether or not it has played. */
  readonly teams: readonly string[];
  /** Those with a result, in the file's order. */
  readonly fixtures: readonly (Sides<string> & Pick<ListedFixture, 'totals' | 'boards'>)[];
}

/** A list of fixtures as a table needs it. One with no column for scores is refused. */
export function readResults(page: Page): Checked<Results> {
  const apart = readSheet(
    page,
    { ...TEAM_COLUMNS, 'home score': homeScore, 'away score': awayScore },
    DETAIL_COLUMNS,
  );
  const rows = apart.ok ? apart : readSheet(page, TEAM_COLUMNS, DETAIL_COLUMNS);
  const [first] = rows.ok ? rows.value : [];
  if (!apart.ok && !first?.has('score') && !first?.has('home board points')) return apart;
  const listed = rows.ok ? fixturesIn(rows.value) : rows;
  if (!listed.ok) return listed;

  const typed = listed.value.flatMap(({ home, away }) => [home.text, away.text]);
  const spell = usualSpellings(typed);
  return valid({
    teams: [...new Set(typed.map(spell))].sort(new Intl.Collator('en-GB').compare),
    fixtures: listed.value
      .filter(({ totals, boards }) => totals || boards.length > 0)
      .map(({ home, away, totals, boards }) => ({
        home: spell(home.text),
        away: spell(away.text),
        totals,
        boards,
      })),
  });
}
