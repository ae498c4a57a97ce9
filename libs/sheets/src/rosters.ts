import { valid, type Checked } from '@spellkeeper/decider';
import { nameKey, splitNames } from './names';
import { saysNothing } from './numbers';
import type { Page } from './open-file';
import { refuseAt, type Placed } from './place';
import { readSheet, refuseCell, type Row } from './sheet';
import { quoted } from './text';

const TEAM = { team: ['teams', 'team name'] };
const PLAYER = { player: ['player name', 'full name', 'name', 'member'] };
const SURNAME = { surname: ['last name', 'family name'] };

const COLUMNS = {
  ...TEAM,
  ...PLAYER,
  ...SURNAME,
  'first name': ['forename', 'given name'],
  players: [
    'members',
    'team members',
    'roster',
    'squad',
    'reserves',
    'reserve',
    'player #',
    'member #',
    'reserve #',
  ],
  captain: ['is captain', 'team captain', 'capt'],
  role: [],
  club: ['club name'],
  division: ['div'],
};

type RosterRow = Row<keyof typeof COLUMNS>;

export interface ListedPlayer extends Placed {
  readonly captain: boolean;
}

/** What one row says. A team may have many. */
export interface RosterLine {
  readonly team: Placed;
  readonly club: Placed | null;
  readonly division: Placed | null;
  readonly players: readonly ListedPlayer[];
}

const YES = /^(y|yes|x|true|1|c|capt\.?|captain|[*✓✔])$/i;
const NO = /^(n|no|false|0)$/i;
const CAPTAIN_MARK = / ?[([](c|capt\.?|captain)[)\]]$/i;

/** Teams under a header: a row a player, a row a team with its players across it, or teams alone. */
export function readRosters(page: Page): Checked<RosterLine[]> {
  const rows = readSheet(page, TEAM, COLUMNS, 'players');
  if (!rows.ok) return rows;
  const named = rows.value.map((row) => nameKey(row.cell('team'))).filter(Boolean);
  // Where no team is named twice, its name stands over the rows below, as in a merged cell.
  const namedOnce = new Set(named).size === named.length;
  const lines: RosterLine[] = [];
  for (const row of rows.value) {
    const players = playersIn(row);
    if (!players.ok) return players;
    const above = namedOnce && players.value.length > 0 ? lines.at(-1) : undefined;
    const team = row.cell('team') ? row.placed('team') : above?.team;
    if (!team) return refuseCell(row, 'team', 'the name is missing. Give it, or remove the row.');
    lines.push({ team, ...belongingIn(row), players: players.value });
  }
  return valid(lines);
}

/** A list of people with no teams, each of whom is an entrant. */
export function readIndividuals(page: Page): Checked<RosterLine[]> {
  const named = readSheet(page, { player: [...PLAYER.player, 'players'] }, COLUMNS);
  const rows = named.ok || named.refusal.code !== 'no-header' ? named : readSheet(page, SURNAME, COLUMNS);
  if (!rows.ok) return rows;
  const lines: RosterLine[] = [];
  for (const row of rows.value) {
    const name = nameIn(row);
    if (!name.text) return refuseAt(name, 'the name is missing. Give it, or remove the row.');
    lines.push({ team: name, ...belongingIn(row), players: [{ ...name, captain: true }] });
  }
  return valid(lines);
}

/** The teams of a file, in its order. With no players beside them, a name that comes twice is a slip. */
export function readEntrants(page: Page): Checked<string[]> {
  const lines = readRosters(page);
  if (!lines.ok) return lines;
  const teams = new Map<string, Placed>();
  for (const { team, players } of lines.value) {
    const first = teams.get(nameKey(team.text));
    if (first && players.length === 0) {
      return refuseAt(
        team,
        `${quoted(team.text)} is already in ${/row \d+(?=, column)/i.exec(first.place)?.[0].toLowerCase()}.`,
      );
    }
    teams.set(nameKey(team.text), first ?? team);
  }
  return valid([...teams.values()].map(({ text }) => text));
}

/** A name that may end in "(c)". */
export function markedPlayer({ text, place }: Placed): ListedPlayer {
  return { text: text.replace(CAPTAIN_MARK, ''), place, captain: CAPTAIN_MARK.test(text) };
}

function belongingIn(row: RosterRow): Pick<RosterLine, 'club' | 'division'> {
  const given = (column: 'club' | 'division'): Placed | null =>
    row.cell(column) ? row.placed(column) : null;
  return { club: given('club'), division: given('division') };
}

function nameIn(row: RosterRow): Placed {
  if (!row.has('surname')) return row.placed(row.has('player') ? 'player' : 'first name');
  const first = row.cell(row.has('first name') ? 'first name' : 'player');
  const whole = row.has('first name') && row.cell('player');
  return { ...row.placed('surname'), text: whole || `${first} ${row.cell('surname')}`.trim() };
}

function playersIn(row: RosterRow): Checked<ListedPlayer[]> {
  const across = row.spread().filter(({ text }) => !saysNothing(text));
  const listed = row.spread().length === 1 ? across.flatMap(splitNames) : across;
  const names = [nameIn(row), ...listed].filter(({ text }) => text);
  if (!row.has('captain')) {
    const hasRole = /^(team )?captain$/i.test(row.cell('role'));
    return valid(names.map((name) => (hasRole ? { ...name, captain: true } : markedPlayer(name))));
  }

  // The column either ticks the row's player, or names the captain.
  const captain = row.placed('captain');
  const isTick = YES.test(captain.text);
  if (isTick && names.length === 0) return refuseCell(row, 'player', 'the captain’s name is missing.');
  if (isTick && names.length > 1) return refuseAt(captain, 'write the captain’s name here.');
  const isName = !isTick && !NO.test(captain.text) && !saysNothing(captain.text);
  const players = names.map((name) => ({
    ...name,
    captain: isTick || (isName && nameKey(name.text) === nameKey(captain.text)),
  }));
  const unlisted = isName && !players.some((player) => player.captain);
  return valid(unlisted ? [{ ...captain, captain: true }, ...players] : players);
}
