import { Injectable } from '@nestjs/common';
import { checkRoom, type Entrant, type Season } from '@spellkeeper/competition';
import { at, refuse, valid, type Checked } from '@spellkeeper/decider';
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
  /** One of the organiser's own teams, which is entered in place of a new one. */
  readonly teamId?: string | null;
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
  async listed(
    transaction: Transaction,
    organiser: Actor,
    teams: readonly NewEntrant[],
    { league, entrants: entered }: Pick<Season, 'league' | 'entrants'>,
  ): Promise<Checked<Entrant[]>> {
    const full = checkRoom(entered.length + teams.length);
    if (full) return full;
    const present = await Promise.all(entered.map(({ team }) => this.names.load(team)));
    const taken = new Set(present.map((name) => name.toLowerCase()));
    const own = new Map<NewEntrant, Entrant>();
    for (const team of teams) {
      const { teamId, division } = team;
      if (teamId) {
        const found = await this.existing(transaction, organiser, {
          team: teamId,
          division,
          invitation: null,
        });
        if (!found.ok) return found;
        own.set(team, at(found.value, 0));
      }
      const name = teamId ? valid(await this.names.load(teamId)) : checkName(team.name, 'team');
      if (!name.ok) return name;
      if (taken.has(name.value.toLowerCase())) {
        return refuse('team-name-repeated', `The season would have two teams called ${name.value}.`);
      }
      taken.add(name.value.toLowerCase());
    }
    const fresh = teams.filter((team) => !own.has(team));
    const ids = await foundTeams(transaction, organiser.id, fresh);
    if (!ids.ok) return ids;
    const divisions = fresh.map(({ division }) => division);
    const entrants = await entrantsOf(transaction, ids.value, divisions);
    await asPrivateAs(
      transaction,
      league,
      entrants.map(({ club }) => club),
    );
    // The order of the list is the seeding.
    return valid(teams.map((team) => own.get(team) ?? at(entrants, fresh.indexOf(team))));
  }
}
