import { valid, type Checked } from '@spellkeeper/decider';
import { nameKey } from './names';
import { numberIn, saysNothing } from './numbers';
import { refuseAt, type Placed } from './place';
import { refuseCell, type Row } from './sheet';
import { quoted } from './text';

export const SIDES = ['home', 'away'] as const;
type Side = (typeof SIDES)[number];
export type Sides<Value> = Readonly<Record<Side, Value>>;

export const OUTCOME_COLUMNS = {
  'home score': ['home team score', 'score home', 'home game points', 'score 1'],
  'away score': ['away team score', 'score away', 'away game points', 'score 2'],
  'home board points': ['home boards'],
  'away board points': ['away boards'],
  score: ['result'],
  winner: [],
  forfeit: ['forfeited by'],
};

type OutcomeRow = Row<Side | keyof typeof OUTCOME_COLUMNS>;

/** How a fixture or a board ended, as far as its row says. */
export interface Outcome {
  /** Of the cell to blame, if the rules cannot take it. */
  readonly place: string;
  readonly scores: Sides<number> | null;
  readonly boardPoints: Sides<number> | null;
  readonly winner: Side | 'draw' | null;
  readonly absent: readonly Side[];
}

const BOTH_SCORES = /^([-−]?[\d.,½ ]+?) ?[-–—:] ?([-−]?[\d.,½ ]+)$/;

/** Null for a fixture or a board that is still to be played. */
export function outcomeIn(row: OutcomeRow): Checked<Outcome | null> {
  const together = row.has('score') && !row.has('home score');
  const scores = together
    ? bothIn(row.placed('score'))
    : pairIn(row.placed('home score'), row.placed('away score'));
  if (!scores.ok) return scores;
  const boardPoints = pairIn(row.placed('home board points'), row.placed('away board points'));
  if (!boardPoints.ok) return boardPoints;
  const won = sidesIn(row, 'winner', /^(d|drawn?|tied?)$/i, 'draw');
  if (!won.ok) return won;
  const absent = sidesIn(row, 'forfeit', /^(both|double)$/i, 'both');
  if (!absent.ok) return absent;

  const winner = won.value.length > 1 ? 'draw' : (won.value[0] ?? null);
  if (!scores.value && !boardPoints.value && absent.value.length === 0) {
    return winner ? refuseCell(row, 'winner', 'give the scores too, or say who forfeited.') : valid(null);
  }
  const given = together ? 'score' : 'home score';
  const { place } = row.placed(scores.value ? given : boardPoints.value ? 'home board points' : 'forfeit');
  return valid({ place, scores: scores.value, boardPoints: boardPoints.value, winner, absent: absent.value });
}

function bothIn(cell: Placed): Checked<Sides<number> | null> {
  if (saysNothing(cell.text)) return valid(null);
  const [, home, away] = BOTH_SCORES.exec(cell.text) ?? [];
  if (!home || !away) return refuseAt(cell, `${quoted(cell.text)} is not two scores, such as 3–1.`);
  return pairIn({ ...cell, text: home }, { ...cell, text: away });
}

function pairIn(homeCell: Placed, awayCell: Placed): Checked<Sides<number> | null> {
  const home = numberIn(homeCell);
  if (!home.ok) return home;
  const away = numberIn(awayCell);
  if (!away.ok) return away;
  if (home.value !== null && away.value !== null) return valid({ home: home.value, away: away.value });
  if (home.value === away.value) return valid(null);
  const blank = home.value === null ? homeCell : awayCell;
  return refuseAt(blank, 'a score is missing. Give both, or neither for a fixture not yet played.');
}

/** A side goes by "home" or "away", or else by its team's name. */
function sidesIn(
  row: OutcomeRow,
  column: 'winner' | 'forfeit',
  both: RegExp,
  word: string,
): Checked<readonly Side[]> {
  const text = row.cell(column);
  const key = nameKey(text);
  const side =
    SIDES.find((side) => key === side) ??
    SIDES.find((side) => key && key === nameKey(row.cell(side))) ??
    SIDES.find((side) => key === side[0]);
  if (side) return valid([side]);
  if (both.test(text)) return valid(SIDES);
  if (saysNothing(text) || /^(no?|false|0)$/i.test(text)) return valid([]);
  return refuseCell(row, column, `${quoted(text)} is neither team. Write home, away or ${word}.`);
}
