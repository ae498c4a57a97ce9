import { boardCount, MOST_BOARDS, SIDES, type BySide, type Season } from '@spellkeeper/competition';
import { counted, valid, type Checked } from '@spellkeeper/decider';
import { nameKey, quoted, refuseAt, type ListedFixture, type Outcome } from '@spellkeeper/sheets';
import { idOf, type Field, type NamedTeam } from './field';
import type { Importing } from './importing';
import type { Report } from './report';

const BYE = /^(bye|rest|resting|free|[-–—]+)$/i;

export interface NamedFixture {
  readonly listed: ListedFixture;
  readonly teams: BySide<NamedTeam>;
}

/** A file's fixture, in the season's terms. */
export interface FixtureRow extends BySide<string> {
  readonly listed: ListedFixture;
  readonly names: BySide<string>;
  readonly division: number;
  /** Null where the file does not say. */
  readonly stage: number | 'play-off' | null;
  /** Its place among the division's rounds in the file, from 1. */
  readonly round: number;
  /** The number that the file gives that round. */
  readonly numbered: number | null;
  readonly totals: Outcome | null;
}

export function titleOf({ names }: FixtureRow): string {
  return `${names.home} v ${names.away}`;
}

export function hasResult({ totals, listed }: FixtureRow): boolean {
  return totals !== null || listed.boards.length > 0;
}

/** Finds each fixture's teams in the field, or adds them to it. Rests are left out. */
export async function nameTeams(
  importing: Importing,
  field: Field,
  list: readonly ListedFixture[],
): Promise<Checked<NamedFixture[]>> {
  const named: NamedFixture[] = [];
  for (const listed of list) {
    await importing.giveWay();
    if (SIDES.some((side) => BYE.test(listed[side].text) && !field.knows(listed[side].text))) continue;
    const home = field.team(listed.home);
    if (!home.ok) return home;
    const away = field.team(listed.away);
    if (!away.ok) return away;
    if (home.value === away.value)
      return refuseAt(listed.away, `${quoted(home.value.name)} cannot play itself.`);
    for (const team of [home.value, away.value])
      team.division ??= listed.division.text ? listed.division : null;
    const fixture = { listed, teams: { home: home.value, away: away.value } };
    const last = named.at(-1);
    if (last && continues(last, fixture)) {
      named[named.length - 1] = {
        ...last,
        listed: { ...last.listed, boards: [...last.listed.boards, ...listed.boards] },
      };
    } else named.push(fixture);
  }
  return valid(named);
}

/** Whether these are more boards of the same fixture, parted from it by a slip in a team's name. */
function continues(last: NamedFixture, { teams, listed }: NamedFixture): boolean {
  const { boards, round, date } = last.listed;
  const isSame =
    SIDES.every((side) => teams[side] === last.teams[side]) &&
    round.text === listed.round.text &&
    date.text === listed.date.text;
  const areOthers = listed.boards.every(({ number }) => !boards.some((board) => board.number === number));
  return isSame && areOthers && boards.length > 0 && listed.boards.length > 0;
}

/** In order of round. Every team must have been entered by now. */
export function fixtureRows(
  season: Season,
  named: readonly NamedFixture[],
  report: Report,
): Checked<FixtureRow[]> {
  const divisions = new Map(season.entrants.map(({ team, division }) => [team, division]));
  const totalsOf = readingOfScores(season, named, report);
  if (!totalsOf.ok) return totalsOf;
  const rounds = new Map<number, Rounds>();
  const rows: (Omit<FixtureRow, 'round'> & { rounds: Rounds; label: string })[] = [];
  for (const { listed, teams } of named) {
    const [home, away] = [idOf(teams.home), idOf(teams.away)];
    const division = divisions.get(home) ?? 0;
    if (divisions.get(away) !== division) {
      return refuseAt(
        listed.away,
        `${quoted(teams.away.name)} is not in the same division as ${quoted(teams.home.name)}.`,
      );
    }
    const ofDivision = rounds.get(division) ?? new Rounds();
    rounds.set(division, ofDivision);
    const label = ofDivision.add(listed, [home, away]);
    if (label === null) {
      return refuseAt(
        listed.round,
        `one of ${quoted(teams.home.name)} and ${quoted(teams.away.name)} already has a fixture in this round.`,
      );
    }
    const stage = /^play-? ?offs?$/i.test(listed.stage.text) ? 'play-off' : numberWithin(listed.stage.text);
    const names = { home: teams.home.name, away: teams.away.name };
    const totals = listed.totals && totalsOf.value(listed.totals);
    rows.push({
      listed,
      home,
      away,
      names,
      division,
      stage,
      numbered: numberWithin(listed.round.text),
      totals,
      rounds: ofDivision,
      label,
    });
  }
  const ranks = new Map([...rounds.values()].map((each) => [each, each.ranks()]));
  const ranked = rows.map(({ rounds, label, ...row }) => ({
    ...row,
    round: ranks.get(rounds)?.get(label) ?? 0,
  }));
  return valid(ranked.sort((one, next) => one.round - next.round));
}

function numberWithin(text: string): number | null {
  const digits = /^\D*(\d{1,4})(?:[.,]0+)?\D*$/.exec(text)?.[1];
  return digits ? Number(digits) : null;
}

/** One division's rounds, as a file has them. */
class Rounds {
  private readonly teams = new Map<string, Set<string>>();
  /** The first round that was not given in which each team may be free. */
  private readonly free = new Map<string, number>();

  /** A fixture with no round takes the first in which both teams are free. Null if its own round has one of them. */
  add({ round }: ListedFixture, pair: readonly string[]): string | null {
    const isFree = (label: string): boolean => !pair.some((team) => this.teams.get(label)?.has(team));
    let label = String(numberWithin(round.text) ?? nameKey(round.text));
    if (!label) {
      let number = Math.max(...pair.map((team) => this.free.get(team) ?? 1));
      while (!isFree(String(number))) number++;
      for (const team of pair) if ((this.free.get(team) ?? 1) === number) this.free.set(team, number + 1);
      label = String(number);
    }
    if (!isFree(label)) return null;
    const busy = this.teams.get(label) ?? new Set();
    for (const team of pair) busy.add(team);
    this.teams.set(label, busy);
    return label;
  }

  /** Numbered rounds come in order, and then any with names, such as "Final", as the file has them. */
  ranks(): Map<string, number> {
    const place = (label: string): number => (/^\d+$/.test(label) ? Number(label) : Number.MAX_SAFE_INTEGER);
    const labels = [...this.teams.keys()].sort((one, next) => place(one) - place(next));
    return new Map(labels.map((label, index) => [label, index + 1]));
  }
}

/** A fixture's two scores are board points if all of them are small enough, and otherwise game points. */
function readingOfScores(
  season: Season,
  named: readonly NamedFixture[],
  report: Report,
): Checked<(totals: Outcome) => Outcome> {
  const boards = boardCount(season.settings);
  const isBare = ({ scores, boardPoints, absent }: Outcome): boolean =>
    scores !== null && !boardPoints && absent.length === 0;
  const bare = named.flatMap(({ listed: { totals } }) =>
    totals?.scores && isBare(totals)
      ? { place: totals.place, sum: totals.scores.home + totals.scores.away }
      : [],
  );
  const over = bare.find(({ sum }) => sum > boards);
  if (!over) {
    if (bare.length > 0) report.note('The scores are read as board points.');
    return valid((totals) =>
      isBare(totals) ? { ...totals, boardPoints: totals.scores, scores: null } : totals,
    );
  }
  if (boards === 1) return valid((totals) => totals);
  if (bare.every(({ sum }) => sum <= MOST_BOARDS)) {
    const advice = 'Mend them, or change the number of boards in the season’s settings.';
    return refuseAt(
      over,
      `these board points add up to ${over.sum}, and a fixture here has ${counted(boards, 'board')}. ${advice}`,
    );
  }
  report.note(
    'The scores are read as each fixture’s game points. With no board points given, its winner gets one.',
  );
  return valid((totals) => totals);
}
