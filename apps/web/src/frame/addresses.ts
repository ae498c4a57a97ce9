interface Addressed {
  readonly address: string;
}

export interface SeasonAddress {
  readonly number: number;
  readonly league: Addressed;
}

export const teamPath = ({ address }: Addressed): string => `/teams/${address}`;
export const clubPath = ({ address }: Addressed): string => `/clubs/${address}`;
export const leaguePath = ({ address }: Addressed): string => `/leagues/${address}`;
export const playerPath = ({ address }: Addressed): string => `/players/${address}`;
/** `owner` is the path of a league, a club or a team, or empty for everyone. */
export const standingsPath = (owner: string): string => `${owner}/standings`;
export const gamePath = ({ id }: { readonly id: string }): string => `/games/${id}`;
export const friendlyPath = ({ id }: { readonly id: string }): string => `/friendlies/${id}`;
export const reviewPath = (game: string): string => `/games/${game}/review`;
export const seasonPath = ({ league, number }: SeasonAddress): string =>
  `${leaguePath(league)}/seasons/${number}`;

/** Where a game is scored at a table. A board's id lasts through any new game on it. */
export function scorePath(boardOrGame: string, code?: string | null): string {
  return `/score/${boardOrGame}${code ? `?code=${encodeURIComponent(code)}` : ''}`;
}

export const seasonImportPath = (season: SeasonAddress): string => `${seasonPath(season)}/organise/import`;

export function fixturePath(season: SeasonAddress, { number }: { readonly number: number }): string {
  return `${seasonPath(season)}/fixtures/${number}`;
}

/** A team's results in one season, which add up to its line in the table. */
export function resultsPath(season: SeasonAddress, team: Addressed): string {
  return `${seasonPath(season)}${teamPath(team)}`;
}

/** A team's or a player's address ends with its id. */
export function idIn(address: string): string {
  return address.slice(address.lastIndexOf('-') + 1);
}

export function signInPath(next: string): string {
  return `/sign-in?next=${encodeURIComponent(next)}`;
}

/** A page's query string, as Next gives it. */
export type Search = Promise<Record<string, string | string[] | undefined>>;

export async function searched(search: Search, name: string): Promise<string | undefined> {
  return [(await search)[name]].flat()[0];
}

/** A number or a cursor in an address, or null if it is anything else. */
export function numberIn(text: string | undefined): number | null {
  return text && /^\d{1,9}$/.test(text) ? Number(text) : null;
}

export function isThisComputer(origin: string): boolean {
  return /^https?:\/\/(127\.0\.0\.1|localhost|0\.0\.0\.0|\[::1\])(:\d+)?$/.test(origin);
}
