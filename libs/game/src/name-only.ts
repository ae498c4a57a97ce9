/** Begins the id of a player who was added by name alone, as no other id can. */
export const NAME_ONLY_PREFIX = 'named-';

/** Nobody signs in as such a player. Whoever claims the name takes its places under their own id. */
export function isNameOnly(player: string): boolean {
  return player.startsWith(NAME_ONLY_PREFIX);
}
