import type { Actor, LocalRole } from '../policy/actor';
import type { TeamState } from './team';

type Club = { readonly secretary: string | null } | null;

export function rolesInClub(club: Club, actor: Actor | null): LocalRole[] {
  return actor && club?.secretary === actor.id ? ['secretary'] : [];
}

export function rolesInTeam(team: TeamState, club: Club, actor: Actor | null): LocalRole[] {
  if (!actor) return [];
  const roles = rolesInClub(club, actor);
  if (team.founder === actor.id) roles.push('founder');
  if (team.captain === actor.id) roles.push('captain');
  if (team.roster.includes(actor.id)) roles.push('player');
  return roles;
}
