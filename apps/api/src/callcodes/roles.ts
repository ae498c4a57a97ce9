import { isNameOnly } from '@spellkeeper/game';
import type { TeamState } from '../clubs/team';
import type { Actor, LocalRole } from '../policy/actor';

/** Only the roster counts. Until a team has a captain with an account, any of its players acts for one. */
export function rolesInCalling(
  team: Pick<TeamState, 'captain' | 'roster'> | null,
  actor: Actor | null,
): LocalRole[] {
  if (!actor || !team?.roster.includes(actor.id)) return [];
  const { captain } = team;
  return captain === null || captain === actor.id || isNameOnly(captain) ? ['player', 'captain'] : ['player'];
}
