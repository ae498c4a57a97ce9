import type { SeasonMishap } from '@spellkeeper/competition';
import type { Refused } from '@spellkeeper/decider';
import type { Transaction } from '@spellkeeper/ledger';
import { changeTeam, rolesInTeamOf } from '../clubs/team-command';
import { teamStream, type TeamChange } from '../clubs/team';
import type { Actor, LocalRole } from '../policy/actor';
import { permits } from '../policy/policy';

/**
 * The actor's roles in these teams, if they run every one. A team outlives a season and may play in other leagues, so
 * being the organiser gives nobody a say in its roster.
 */
export async function rolesInTeams(
  transaction: Transaction,
  teams: readonly string[],
  actor: Actor,
): Promise<LocalRole[]> {
  const roles = await Promise.all(
    teams.map(async (id) => rolesInTeamOf(await transaction.read(teamStream, id), actor, transaction)),
  );
  return roles.every((held) => permits('RemovePlayer', actor, held)) ? roles.flat() : [];
}

/** Carries a transfer or a new captain into the teams' own streams. A refusal means that the mishap must not be stored. */
export async function changeRosters(transaction: Transaction, mishap: SeasonMishap): Promise<Refused | null> {
  for (const [id, change] of changesFor(mishap)) {
    const decision = changeTeam(transaction, id, await transaction.read(teamStream, id), change);
    if (!decision.ok) return decision;
    transaction.append(teamStream, id, decision.events);
  }
  return null;
}

function changesFor(mishap: SeasonMishap): [team: string, change: TeamChange][] {
  switch (mishap.type) {
    case 'ReplaceCaptain':
      return [[mishap.team, { type: 'AppointCaptain', player: mishap.player }]];
    case 'TransferPlayer':
      return [
        [mishap.from, { type: 'RemovePlayer', player: mishap.player }],
        [mishap.to, { type: 'JoinTeam', player: mishap.player, asCaptain: false }],
      ];
    default:
      return [];
  }
}
