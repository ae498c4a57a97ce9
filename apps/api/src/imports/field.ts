import { checkRoom } from '@spellkeeper/competition';
import { valid, type Checked } from '@spellkeeper/decider';
import {
  nameKey,
  quoted,
  refuseAt,
  type ListedPlayer,
  type Placed,
  type RosterLine,
} from '@spellkeeper/sheets';
import { checkName } from '../accounts/check-name';
import { blame, type Importing } from './importing';
import { NameBook } from './name-book';

/** A team that a file names, with all that its rows say of it. */
export interface NamedTeam {
  /** Null until it is founded. */
  id: string | null;
  readonly name: string;
  /** Whether it was in the season or the club before this import. */
  readonly isPresent: boolean;
  /** Where the file first names it. */
  place: string;
  club: Placed | null;
  division: Placed | null;
  readonly players: ListedPlayer[];
}

export interface PresentTeam {
  readonly id: string;
  readonly name: string;
}

const UNMENTIONED = { place: '', club: null, division: null };

/** The teams of a season or a club, matched to those that a file names. */
export class Field {
  /** In the file's order. */
  readonly named = new Set<NamedTeam>();
  private readonly book: NameBook<NamedTeam>;
  private size: number;

  constructor(
    private readonly importing: Importing,
    private readonly present: readonly PresentTeam[],
  ) {
    this.book = new NameBook('team', 'team', importing.report.ask);
    this.size = present.length;
    for (const team of present)
      this.book.add(team.name, { ...team, ...UNMENTIONED, isPresent: true, players: [] });
  }

  /** Those that are there, and that the file does not name. */
  get unnamed(): PresentTeam[] {
    const named = new Set([...this.named].map(({ id }) => id));
    return this.present.filter(({ id }) => !named.has(id));
  }

  knows(name: string): boolean {
    return this.book.exactly(name).length > 0;
  }

  team(cell: Placed): Checked<NamedTeam> {
    if (this.book.exactly(cell.text).length > 1) {
      return refuseAt(
        cell,
        `there are two teams called ${quoted(cell.text)}. Rename one of them on the site first.`,
      );
    }
    const name = checkName(cell.text, 'team');
    if (!name.ok) return blame(cell, name);
    let team = this.book.find(cell);
    if (!team) {
      const full = checkRoom(++this.size);
      if (full) return blame(cell, full);
      team = { id: null, name: name.value, ...UNMENTIONED, isPresent: false, players: [] };
      this.book.add(team.name, team);
    }
    team.place ||= cell.place;
    this.named.add(team);
    return valid(team);
  }

  async addRosters(lines: readonly RosterLine[]): Promise<Checked<null>> {
    const clubs = new NameBook<string>('club', 'club', this.importing.report.ask);
    for (const { club, ...listed } of lines) {
      const line = { ...listed, club: club && { ...club, text: clubs.findOrAdd(club, club.text) } };
      await this.importing.giveWay();
      const found = this.team(line.team);
      if (!found.ok) return found;
      const team = found.value;
      for (const part of ['club', 'division'] as const) {
        const [before, given] = [team[part], line[part]];
        if (before && given && nameKey(before.text) !== nameKey(given.text)) {
          const advice = 'Two teams need two names.';
          return refuseAt(
            given,
            `${quoted(team.name)} already has the ${part} ${quoted(before.text)}. ${advice}`,
          );
        }
        team[part] ??= given;
      }
      team.players.push(...line.players);
    }
    return valid(null);
  }
}

/** For a team that has been founded by now. */
export function idOf({ id, name }: NamedTeam): string {
  if (id === null) throw new Error(`${name} has not been founded.`);
  return id;
}
