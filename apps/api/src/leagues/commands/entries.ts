import { Injectable } from '@nestjs/common';
import { checkRoom, type Entrant, type Season } from '@spellkeeper/competition';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import type { Transaction } from '@spellkeeper/ledger';
import { checkName } from '../../accounts/check-name';
import { Names } from '../../accounts/names';
import { clubStream } from '../../clubs/club';
import { foundTeams, type NewTeam } from '../../clubs/founding';
import { Invitations } from '../../clubs/invitations';
import { rolesInTeam } from '../../clubs/roles';
import { NO_SUCH_TEAM, teamStream } from '../../clubs/team';
import type { Actor } from '../../policy/actor';
import { permits } from '../../policy/policy';
import { asPrivateAs } from '../../privacy/visibility';
import { readKnown } from './surroundings';

export interface NewEntrant extends NewTeam {
  readonly division: number;
}

/** In the top division, unless `divisions` gives each team its own. */
export function entrantsOf(
  transaction: Transaction,
  teams: readonly string[],
  divisions: readonly number[] = [],
): Promise<Entrant[]> {
  return Promise.all(
    teams.map(async (team, index) => ({
      team,
      club: (await readKnown(transaction, teamStream, team)).club,
      division: divisions[index] ?? 1,
    })),
  );
}

export interface ExistingTeam {
  readonly team: string;
  readonly division: number;
  /** The token of its link for an organiser, which stands for its captain's consent. */
  readonly invitation: string | null;
}

const NO_CONSENT = refuse(
  'consent-needed',
  'You do not run this team. To enter it, ask its captain for its link for an organiser.',
);

/** Turns the teams that an organiser names into entrants. */
@Injectable()
export class Entries {
  constructor(
    private readonly names: Names,
    private readonly invitations: Invitations,
  ) {}

  /** An entry gives a team's players duties, so it needs one of the team's officers, or the link that they keep for this. */
  async existing(
    transaction: Transaction,
    organiser: Actor,
    { team: id, division, invitation }: ExistingTeam,
  ): Promise<Checked<Entrant[]>> {
    const team = await transaction.read(teamStream, id);
    if (!team) return NO_SUCH_TEAM;
    if (team.sample) return refuse('sample-team', 'A sample team cannot enter a real league.');
    const roles = rolesInTeam(team, await transaction.read(clubStream, team.club), organiser);
    const consents =
      permits('RenewInvitations', organiser, roles) ||
      (invitation !== null && (await this.invitations.kindOf(id, invitation)) === 'organiser');
    return consents ? valid([{ team: id, club: team.club, division }]) : NO_CONSENT;
  }

  /** A name that is there already is far more often a list pasted twice than two teams. */
  async founded(
    transaction: Transaction,
    organiser: string,
    teams: readonly NewEntrant[],
    { league, entrants: entered }: Pick<Season, 'league' | 'entrants'>,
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
    if (!ids.ok) return ids;
    const divisions = teams.map(({ division }) => division);
    const entrants = await entrantsOf(transaction, ids.value, divisions);
    await asPrivateAs(
      transaction,
      league,
      entrants.map(({ club }) => club),
    );
    return valid(entrants);
  }
}
