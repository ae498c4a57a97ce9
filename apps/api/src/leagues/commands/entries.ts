import { Injectable } from '@nestjs/common';
import { checkRoom, type Entrant } from '@spellkeeper/competition';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import type { Transaction } from '@spellkeeper/ledger';
import { checkName } from '../../accounts/check-name';
import { Names } from '../../accounts/names';
import { foundTeams, type NewTeam } from '../../clubs/founding';
import { teamStream } from '../../clubs/team';
import { readKnown } from './surroundings';

export function entrantsOf(transaction: Transaction, teams: readonly string[]): Promise<Entrant[]> {
  return Promise.all(
    teams.map(async (team) => ({ team, club: (await readKnown(transaction, teamStream, team)).club })),
  );
}

/** Turns the teams that an organiser names into entrants. */
@Injectable()
export class Entries {
  constructor(private readonly names: Names) {}

  async existing(transaction: Transaction, id: string): Promise<Checked<Entrant[]>> {
    const team = await transaction.read(teamStream, id);
    if (!team) return refuse('no-such-team', 'There is no such team.');
    if (team.sample) return refuse('sample-team', 'A sample team cannot enter a real league.');
    return valid([{ team: id, club: team.club }]);
  }

  /** A name that is there already is far more often a list pasted twice than two teams. */
  async founded(
    transaction: Transaction,
    organiser: string,
    teams: readonly NewTeam[],
    entered: readonly Entrant[],
  ): Promise<Checked<Entrant[]>> {
    const full = checkRoom(entered.length + teams.length);
    if (full) return full;
    const present = await Promise.all(entered.map(({ team }) => this.names.load(team)));
    const taken = new Set(present.map((name) => name.toLowerCase()));
    for (const team of teams) {
      const name = checkName(team.name, 'team');
      if (!name.ok) return name;
      if (taken.has(name.value.toLowerCase())) {
        return refuse('team-name-repeated', `The season would have two teams called ${name.value}.`);
      }
      taken.add(name.value.toLowerCase());
    }
    const ids = await foundTeams(transaction, organiser, teams);
    return ids.ok ? valid(await entrantsOf(transaction, ids.value)) : ids;
  }
}
