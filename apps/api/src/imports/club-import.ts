import { refuse, type Refused } from '@spellkeeper/decider';
import { nameKey, quoted, type Contents } from '@spellkeeper/sheets';
import type { ClubState } from '../clubs/club';
import { Field } from './field';
import type { Importing } from './importing';
import { RosterImport } from './roster-import';
import { foundInClub } from './team-founding';

/** Takes a file's teams and their players into a club. */
export async function importIntoClub(
  importing: Importing,
  id: string,
  club: ClubState,
  { rosters, fixtures }: Contents,
): Promise<Refused | null> {
  const { report } = importing;
  if (rosters.length === 0) {
    return refuse(
      'not-for-a-club',
      'Fixtures and results belong to a season. Import them from its Organise page.',
    );
  }
  if (fixtures.length > 0) report.note('The fixtures are passed over, since they belong to a season.');

  // A league's file has every club's teams in it.
  const name = await importing.nameOf(id);
  const isOurs = ({ text }: { text: string }): boolean => nameKey(text) === nameKey(name);
  const clubOf = new Map(
    rosters.flatMap(({ team, club }) => (club ? [[nameKey(team.text), club] as const] : [])),
  );
  const namesOurs = [...clubOf.values()].some(isOurs);
  const ours = rosters.filter(({ team }) => {
    const given = clubOf.get(nameKey(team.text));
    if (!given || isOurs(given)) return true;
    report.note(
      namesOurs
        ? `The teams of ${quoted(given.text)} are passed over.`
        : `Every team goes into ${name}, whatever club the file gives it.`,
    );
    return !namesOurs;
  });

  const field = new Field(
    importing,
    await Promise.all(club.teams.map(async (team) => ({ id: team, name: await importing.nameOf(team) }))),
  );
  const rostered = await field.addRosters(ours.map((line) => ({ ...line, club: null, division: null })));
  if (!rostered.ok) return rostered;
  const teams = [...field.named];
  const added = teams.filter(({ isPresent }) => !isPresent);
  report.found.teams = teams.length;
  report.counts.teams += added.length;
  return (
    (await foundInClub(importing, id, added)) ?? new RosterImport(importing, false).run(teams, field.unnamed)
  );
}
