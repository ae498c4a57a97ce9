/** Roles that hold everywhere. `member` is anyone with an account. */
export type GlobalRole = 'system' | 'administrator' | 'member' | 'guest';

/** Roles that hold for one league, club, team, fixture or game. */
export type LocalRole =
  'organiser' | 'deputy' | 'secretary' | 'founder' | 'captain' | 'moderator' | 'player' | 'host' | 'scorer';

export type Role = GlobalRole | LocalRole;

/** Whoever sends a command or a query. Someone who is not signed in is a spectator, and has no actor. */
export interface Actor {
  /** The player id that their events carry. */
  readonly id: string;
  /** `id`, the ids that they played under as a guest before signing in, and those of the names that they have claimed. */
  readonly playerIds: readonly string[];
  readonly roles: readonly GlobalRole[];
  /** They sent an API token, and not a session's cookie. */
  readonly byToken?: true;
}

/** The sender of what jobs do. */
export const SYSTEM: Actor = { id: 'system', playerIds: [], roles: ['system'] };

/** Bots have no logins. Their ids begin with this, which no person's can. */
export const BOT_PREFIX = 'bot-';

export function isBot(player: string): boolean {
  return player.startsWith(BOT_PREFIX);
}

export function botActor(player: string): Actor {
  return { id: player, playerIds: [player], roles: [] };
}

/** For the seat that an actor takes. A guest's games are never rated, even once they have signed up. */
export function guestMark({ roles }: Actor): { guest?: true } {
  return roles.includes('guest') ? { guest: true } : {};
}
