import { SIDES, type BySide } from '@spellkeeper/competition';
import { isNameOnly } from '@spellkeeper/game';
import type { Actor, LocalRole } from '../policy/actor';

interface Members {
  readonly founder: string | null;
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

/** Players with no account cannot pick their own side, so until their captain has one, the team's founder does. */
export function selectorOf({ founder, captain, roster }: Members): string | null {
  return (captain === null ? roster.some(isNameOnly) : isNameOnly(captain)) ? founder : captain;
}

export function rolesInLineUp(team: Members, actor: Actor | null): LocalRole[] {
  return selectorOf(team) === actor?.id ? ['captain'] : [];
}
