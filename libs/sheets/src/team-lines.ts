import { at, valid, type Checked } from '@spellkeeper/decider';
import { cellsOf, isBlank, NO_SEPARATOR, SEPARATORS } from './cells';
import { splitNames } from './names';
import type { Page } from './open-file';
import { placeOfRow, refuseAt, type Placed } from './place';
import { markedPlayer, type RosterLine } from './rosters';
import { readCells } from './sheet';

const SAMPLE_ROWS = 200;
/** What may come between a team and its first member, where a person has typed the list. */
const LEAD_INS = [/^(.+?): ?(.*)$/, /^(.+?) [-–—] (.+)$/];
const BULLET = /^(\d{1,4}[.)]|[•*-]) /;
const LONE_HEADING = /^(teams?|rosters?):?$|^sep=/i;

export interface TeamLines {
  readonly lines: readonly RosterLine[];
  /** What stood above the teams. */
  readonly titles: readonly string[];
}

/** A list with no header: on each line a team's name, and then its members. */
export function readTeamLines(page: Page): Checked<TeamLines> {
  const read = readCells(page, separatorOf(page));
  if (!read.ok) return read;
  const rows = read.value.map((cells, row) =>
    isBlank(cells)
      ? []
      : cells.map((text, column) => ({ text, place: `${placeOfRow(page, row)}, column ${column + 1}` })),
  );
  const top = titleRows(rows);
  const body = rows.slice(top).filter((row) => row.length > 0);
  const margin = body.reduce(
    (least, row) =>
      Math.min(
        least,
        row.findIndex(({ text }) => text),
      ),
    Infinity,
  );
  const nameless = body.find((row) => !at(row, margin).text);
  if (nameless)
    return refuseAt(at(nameless, margin), 'the team’s name is missing. Give it, or remove the row.');
  const titles = rows.slice(0, top).flatMap((row) => filled(row)[0]?.text ?? []);
  return valid({ lines: linesOf(body.map(filled)), titles });
}

function filled(row: readonly Placed[]): Placed[] {
  return row.filter(({ text }) => text);
}

/** The one that splits the most lines. A comma gives way, since it is also found inside cells. */
function separatorOf(page: Page): string {
  const splits = (separator: string): number =>
    cellsOf(page, separator, SAMPLE_ROWS).rows.filter((cells) => cells.length > 1).length;
  const counts = SEPARATORS.map((separator) => ({
    separator,
    lines: splits(separator) - (separator === ',' ? 0.5 : 0),
  }));
  const [best] = counts.sort((one, next) => next.lines - one.lines);
  return best && best.lines > 0 ? best.separator : NO_SEPARATOR;
}

/**
 * Lines at the top are a title if an empty row sets them apart and they are narrower than the first below it, or if
 * they alone have no members.
 */
function titleRows(rows: readonly (readonly Placed[])[]): number {
  const widths = rows.map((row) => filled(row).length);
  const start = widths.findIndex((width) => width > 0);
  const gap = widths.findIndex((width, row) => row > start && width === 0);
  const below = widths.findIndex((width, row) => row > gap && width > 0);
  const isSetApart =
    gap > 0 && below > 0 && widths.slice(start, gap).every((width) => width < at(widths, below));

  const firstOf = (row: number): string => filled(rows[row] ?? [])[0]?.text ?? '';
  const wide = widths.findIndex((width) => width > 1);
  const rest = widths.slice(wide).filter((width) => width > 0);
  const areAllWide = wide > 0 && rest.length > 1 && rest.every((width) => width > 1);
  const hasLeadIn = (row: number): boolean => LEAD_INS.some((form) => form.exec(firstOf(row))?.[2]);
  if (hasLeadIn(start) && hasLeadIn(wide)) return 0;
  if (isSetApart) return below;
  if (areAllWide) return wide;
  return widths[start] === 1 && LONE_HEADING.test(firstOf(start)) ? start + 1 : 0;
}

function linesOf(rows: readonly (readonly Placed[])[]): RosterLine[] {
  const firsts = rows.map((row) => at(row, 0).text);
  const bulleted = firsts.every((text) => BULLET.test(text));
  const withMembers = firsts.filter((_, row) => at(rows, row).length > 1);
  const leadIn = LEAD_INS.find((form) =>
    (withMembers.length > 0 ? withMembers : firsts).every((text) => form.test(text)),
  );
  const isPaired = !leadIn && rows.every((row) => row.length <= 2);
  const hasRowEach = isPaired && new Set(firsts).size === firsts.length;
  return rows.map((row) => {
    const first = at(row, 0);
    const text = bulleted ? first.text.replace(BULLET, '') : first.text;
    const [, name = text, member = ''] = leadIn?.exec(text) ?? [];
    const members = filled([{ ...first, text: member }, ...row.slice(1)]);
    return {
      team: { ...first, text: name },
      club: null,
      division: null,
      players: (hasRowEach || leadIn ? members.flatMap(splitNames) : members).map(markedPlayer),
    };
  });
}
