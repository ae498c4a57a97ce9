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
