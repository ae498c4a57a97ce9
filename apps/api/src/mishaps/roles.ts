import { SIDES, type FixtureMishap, type Side } from '@spellkeeper/competition';
import { rolesInFixture, rolesInLineUp, type FixturePeople } from '../leagues/roles';
import type { Actor, LocalRole } from '../policy/actor';

export function rolesInMishap(people: FixturePeople, mishap: FixtureMishap, actor: Actor): LocalRole[] {
  const sides = mishap.type === 'SubstitutePlayer' ? [mishap.side] : 'absent' in mishap ? mishap.absent : [];
  return [...rolesInFixture(people, actor), ...captaincyOf(people, sides, actor)];
}

/**
 * Before its round opens a fixture has no Moderator by name. If a neutral team has the duty, an organiser who plays
 * in the fixture must wait for them.
 */
export function rolesInAdvance(
  people: FixturePeople,
  dutyTeam: string | null,
  actor: Actor | null,
): LocalRole[] {
  const plays = SIDES.some((side) => actor && people.teams[side].roster.includes(actor.id));
  return dutyTeam !== null && plays ? [] : rolesInFixture(people, actor);
}

/** A captain speaks for their own side alone. */
export function captaincyOf(
  { teams }: FixturePeople,
  [side, ...others]: readonly Side[],
  actor: Actor | null,
): LocalRole[] {
  return side && others.length === 0 ? rolesInLineUp(teams[side], actor) : [];
}
