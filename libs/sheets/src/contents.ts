import { at, refuse, valid, type Checked, type Refused } from '@spellkeeper/decider';
import { readFixtures, type ListedFixture } from './fixtures';
import type { Page } from './open-file';
import { readIndividuals, readRosters, type RosterLine } from './rosters';
import { readTeamLines } from './team-lines';
import { quoted } from './text';

/** All that a file holds, with the kind of each page told from its header. */
export interface Contents {
  readonly rosters: readonly RosterLine[];
  readonly fixtures: readonly ListedFixture[];
  /** Sentences on how it was read, and what was passed over. */
  readonly notes: readonly string[];
}

const NOTHING: Contents = { rosters: [], fixtures: [], notes: [] };
const NOT_THIS_KIND = ['no-header', 'missing-column'];

function isOtherKind(read: Checked<unknown>): read is Refused {
  return !read.ok && NOT_THIS_KIND.includes(read.refusal.code);
}

/** The first of a workbook's tabs that has the header which `read` looks for. */
export function readFirst<Value>(
  pages: readonly Page[],
  read: (page: Page) => Checked<Value>,
): Checked<Value> {
  const tried = pages.map(read);
  return tried.find((found) => found.ok || !isOtherKind(found)) ?? at(tried, 0);
}

/** In an event for `individual`s, a list of people needs no teams. */
export function readContents(pages: readonly Page[], individual: boolean): Checked<Contents> {
  const found: Contents[] = [];
  for (const page of pages) {
    const read = readHeaded(page, individual) ?? (pages.length === 1 ? readUnheaded(page) : passOver(page));
    if (!read.ok) return read;
    found.push(read.value);
  }
  const rosters = found.flatMap((contents) => contents.rosters);
  const fixtures = found.flatMap((contents) => contents.fixtures);
  if (rosters.length + fixtures.length > 0)
    return valid({ rosters, fixtures, notes: found.flatMap(({ notes }) => notes) });
  return refuse(
    'nothing-found',
    'It has no teams and no fixtures. Teams need a column headed “Team”, and fixtures need “Home” and “Away”.',
  );
}

/** Null if the page has no header that we know. */
function readHeaded(page: Page, individual: boolean): Checked<Contents> | null {
  const fixtures = readFixtures(page);
  if (fixtures.ok) return valid({ ...NOTHING, fixtures: fixtures.value });
  if (!isOtherKind(fixtures)) return fixtures;

  const rosters = readRosters(page);
  if (rosters.ok)
    return isTitledList(page, rosters.value)
      ? readUnheaded(page)
      : valid({ ...NOTHING, rosters: rosters.value });
  if (!isOtherKind(rosters)) return rosters;
  if (fixtures.refusal.code === 'missing-column') return fixtures;

  const people = readIndividuals(page);
  if (!people.ok) return isOtherKind(people) ? null : people;
  return individual
    ? valid({ ...NOTHING, rosters: people.value })
    : refuse('missing-column', 'Its header lacks “Team”. Add that column, to say who plays for whom.');
}

/** Whether "Teams" is no heading, but a title over lines that each have a team and its members. */
function isTitledList(page: Page, headed: readonly RosterLine[]): boolean {
  if (headed.some(({ players, club, division }) => players.length > 0 || club || division)) return false;
  const unheaded = readTeamLines(page);
  if (!unheaded.ok || unheaded.value.titles.length === 0 || unheaded.value.lines.length > headed.length)
    return false;
  const { lines } = unheaded.value;
  return lines.filter(({ players }) => players.length > 1).length > lines.length / 2;
}

function readUnheaded(page: Page): Checked<Contents> {
  const read = readTeamLines(page);
  if (!read.ok) return read;
  const titles = read.value.titles.map((title) => `${quoted(title)} is taken for a title, and passed over.`);
  const notes = ['Each line is read as a team’s name, and then its members.', ...titles];
  return valid({ ...NOTHING, rosters: read.value.lines, notes });
}

function passOver(page: Page): Checked<Contents> {
  const name = typeof page === 'string' ? '' : page.name;
  return valid({
    ...NOTHING,
    notes: [`The sheet ${quoted(name)} is passed over: it has no header for teams or fixtures.`],
  });
}
