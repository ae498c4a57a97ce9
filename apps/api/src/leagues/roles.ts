import { SIDES, type BySide } from '@spellkeeper/competition';
import type { Actor, LocalRole } from '../policy/actor';

interface Members {
  readonly captain: string | null;
  readonly roster: readonly string[];
}

/** Everyone with a part in a fixture, whether they were read from the ledger or from the read models. */
export interface FixturePeople {
  readonly organiser: string;
  readonly moderator: string | null;
  readonly teams: BySide<Members>;
}

export function rolesInLeague(
  { organiser }: { readonly organiser: string },
  actor: Actor | null,
): LocalRole[] {
  return actor?.id === organiser ? ['organiser'] : [];
}

function isNeutral({ teams }: FixturePeople, player: string): boolean {
  return !SIDES.some((side) => teams[side].roster.includes(player));
}

export function moderatorIsBarred(people: FixturePeople): boolean {
  return people.moderator !== null && !isNeutral(people, people.moderator);
}

/**
 * Nobody moderates their own team: not an organiser to whom the duty has fallen, nor someone about to be replaced.
 * An organiser in one of the teams stays in charge only while nobody neutral is, or the fixture might never end.
 */
export function rolesInFixture(people: FixturePeople, actor: Actor | null): LocalRole[] {
  if (!actor) return [];
  const moderator = moderatorIsBarred(people) ? null : people.moderator;
  if (moderator !== null && !isNeutral(people, actor.id)) return [];
  const roles = rolesInLeague(people, actor);
  return actor.id === moderator ? [...roles, 'moderator'] : roles;
}

export function rolesInLineUp({ captain }: Members, actor: Actor | null): LocalRole[] {
  return captain === actor?.id ? ['captain'] : [];
}
