export interface ListedTeam {
  readonly name: string;
  readonly clubName: string | null;
}

/** One team a line, with its club after the last comma, or in the next column of a pasted spreadsheet. */
export function readTeamList(text: string): ListedTeam[] {
  return text
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => {
      const [name = '', club = ''] = line.includes('\t') ? line.split('\t') : line.split(/,(?=[^,]*$)/);
      return { name: name.trim(), clubName: club.trim() || null };
    });
}

interface KnownTeam {
  readonly id: string;
  readonly name: string;
  readonly club: { readonly name: string };
}

function isSame(one: string, other: string): boolean {
  const key = (name: string): string =>
    name.normalize().toLowerCase().replace(/\s+/g, ' ').replace(/[‘’]/g, "'");
  return key(one) === key(other);
}

/** The first team of that name, which must be in the line's club if it gives one. */
export function namesakeOf(
  { name, clubName }: ListedTeam,
  known: readonly KnownTeam[],
): KnownTeam | undefined {
  return known.find((team) => isSame(team.name, name) && (!clubName || isSame(team.club.name, clubName)));
}

/** A typed list as the API takes it, with each of the organiser's own teams named by its id. */
export function teamsToEnter(
  text: string,
  division: number,
  own: { readonly teams: readonly KnownTeam[]; readonly reuse: boolean },
): (ListedTeam & { division: number; teamId?: string })[] {
  return readTeamList(text).map((team) => ({
    ...team,
    division,
    teamId: own.reuse ? namesakeOf(team, own.teams)?.id : undefined,
  }));
}
