import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { nameKey, usualSpellings } from './names';
import { numberIn } from './numbers';
import { readSheet, refuseCell, type Row } from './sheet';
import { quoted } from './text';

const COLUMNS = {
  home: ['home team'],
  away: ['away team'],
  'home score': ['home team score', 'score home'],
  'away score': ['away team score', 'score away'],
};

interface Sides<Value> {
  readonly home: Value;
  readonly away: Value;
}

export interface Results {
  /** Every team that is named, in alphabetical order, whether or not it has played. */
  readonly teams: readonly string[];
  /** Those with scores, in the file's order. */
  readonly fixtures: readonly (Sides<string> & { readonly scores: Sides<number> })[];
}

export function readResults(text: string): Checked<Results> {
  const rows = readSheet(text, COLUMNS);
  if (!rows.ok) return rows;
  const typed = rows.value.flatMap((row) => [row.cell('home'), row.cell('away')]).filter(Boolean);
  const spell = usualSpellings(typed);

  const fixtures = [];
  for (const row of rows.value) {
    const scores = scoresIn(row);
    if (!scores.ok) return scores;
    if (scores.value)
      fixtures.push({ home: spell(row.cell('home')), away: spell(row.cell('away')), scores: scores.value });
  }
  if (typed.length === 0) return refuse('no-fixtures', 'It has no fixtures under its header.');
  return valid({ teams: [...new Set(typed.map(spell))].sort(new Intl.Collator('en-GB').compare), fixtures });
}

/** Null for a row with no result: a fixture still to be played, or a note in another column. */
function scoresIn(row: Row<keyof typeof COLUMNS>): Checked<Sides<number> | null> {
  const home = numberIn(row, 'home score');
  if (!home.ok) return home;
  const away = numberIn(row, 'away score');
  if (!away.ok) return away;

  const unplayed = home.value === null && away.value === null;
  const [absent, alsoAbsent] = (['home', 'away'] as const).filter((side) => !row.cell(side));
  if (unplayed && alsoAbsent) return valid(null);
  if (absent) return refuseCell(row, absent, 'a team is missing. Name it, or remove the row.');
  if (nameKey(row.cell('home')) === nameKey(row.cell('away'))) {
    return refuseCell(row, 'away', `${quoted(row.cell('away'))} cannot play itself.`);
  }
  if (unplayed) return valid(null);
  if (home.value !== null && away.value !== null) return valid({ home: home.value, away: away.value });
  const blank = home.value === null ? 'home score' : 'away score';
  return refuseCell(row, blank, 'a score is missing. Give both, or neither for a fixture not yet played.');
}
