import { accept, at, valid, type Checked, type Decision } from '@spellkeeper/decider';
import type { Transaction } from '@spellkeeper/ledger';
import { checkName } from '../accounts/check-name';
import { newId } from '../ledger/new-id';
import { BOT_PREFIX } from '../policy/actor';
import { claimAddress, lookAtAddress } from './address';
import { clubStream, type ClubEvent } from './club';
import { issueInvitations } from './invitations';
import { teamStream, type TeamEvent } from './team';

export interface NewTeam {
  readonly name: string;
  /** Teams in one list that give the same club share it. Left out, it is the team's own name. */
  readonly clubName?: string | null;
}

export interface SampleTeam extends NewTeam {
  /** The names of its bots. The first is captain. */
  readonly bots: readonly string[];
}

/** A club or a team about to be founded. One with no founder is a sample. */
interface Founding {
  readonly id: string;
  readonly name: string;
  readonly founder: string | null;
}

/** Names a club and claims its address. The caller appends the events to the club's stream. */
export async function foundClub(
  transaction: Transaction,
  { id, name: text, founder }: Founding,
): Promise<Decision<ClubEvent>> {
  const name = checkName(text, 'club');
  if (!name.ok) return name;
  transaction.giveName(id, name.value);
  const addressDigest = await claimAddress(transaction, 'club', name.value, id);
  return accept({ type: 'ClubFounded', addressDigest, secretary: founder, sample: founder === null });
}

/** Names a team and adds it to its club. The caller appends the events to the team's stream. */
export async function foundTeam(
  transaction: Transaction,
  club: string,
  { id, name: text, founder }: Founding,
): Promise<Decision<TeamEvent>> {
  const name = checkName(text, 'team');
  if (!name.ok) return name;
  const sample = founder === null;
  const added = clubStream.decide(
    await transaction.read(clubStream, club),
    { type: 'AddTeam', team: id, sample },
    undefined,
  );
  if (!added.ok) return added;
  transaction.append(clubStream, club, added.events);
  transaction.giveName(id, name.value);
  if (!sample) issueInvitations(transaction, id);
  return accept({ type: 'TeamFounded', club, founder, sample });
}

/**
 * Founds empty teams, and their clubs, as part of another command. The founder becomes the clubs' secretary.
 * Gives the teams' ids in order. On a refusal, the command must be refused too.
 */
export async function foundTeams(
  transaction: Transaction,
  founder: string | null,
  teams: readonly NewTeam[],
): Promise<Checked<string[]>> {
  const clubs = new Map<string, string>();
  const planned = teams.map((team) => ({ ...team, id: newId(), spareClub: newId() }));
  // Asked for together, the streams cost one query. One by one, a long list would take seconds.
  await Promise.all(
    planned.flatMap(({ id, spareClub, name, clubName }) => [
      transaction.read(teamStream, id),
      transaction.read(clubStream, spareClub),
      lookAtAddress(transaction, 'club', clubName || name),
    ]),
  );
  for (const { id, spareClub, name, clubName } of planned) {
    const checked = clubName?.trim() ? checkName(clubName, 'club') : checkName(name, 'team');
    if (!checked.ok) return checked;
    const key = checked.value.toLowerCase();
    const club = clubs.get(key) ?? spareClub;
    if (!clubs.has(key)) {
      const founded = await foundClub(transaction, { id: club, name: checked.value, founder });
      if (!founded.ok) return founded;
      transaction.append(clubStream, club, founded.events);
      clubs.set(key, club);
    }

    const founded = await foundTeam(transaction, club, { id, name, founder });
    if (!founded.ok) return founded;
    transaction.append(teamStream, id, founded.events);
  }
  return valid(planned.map(({ id }) => id));
}

/** As `foundTeams`, for teams of bots that belong to nobody. */
export async function foundSampleTeams(
  transaction: Transaction,
  teams: readonly SampleTeam[],
): Promise<Checked<string[]>> {
  const ids = await foundTeams(transaction, null, teams);
  if (!ids.ok) return ids;
  for (const [index, id] of ids.value.entries()) {
    for (const name of at(teams, index).bots) {
      const player = BOT_PREFIX + newId();
      const team = await transaction.read(teamStream, id);
      const joined = teamStream.decide(team, { type: 'JoinTeam', player, asCaptain: true }, undefined);
      if (!joined.ok) return joined;
      transaction.giveName(player, name);
      transaction.append(teamStream, id, joined.events);
    }
  }
  return ids;
}
