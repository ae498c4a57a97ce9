import { at, counted, listed, type Refused } from '@spellkeeper/decider';
import { nameKey } from '@spellkeeper/sheets';
import { checkName } from '../accounts/check-name';
import { foundTeam, foundTeams } from '../clubs/founding';
import { teamStream } from '../clubs/team';
import { entrantsOf } from '../leagues/commands/entries';
import { newId } from '../ledger/new-id';
import { asPrivateAs } from '../privacy/visibility';
import type { NamedTeam } from './field';
import { blame, type Importing } from './importing';

/** Between these, other people's commands get a turn. */
const CLUBS_AT_ONCE = 25;
const MOST_NAMED = 5;

/** A club of which the sender is secretary. */
export interface OwnClub {
  readonly id: string;
  readonly name: string;
  readonly teams: readonly { readonly id: string; readonly name: string }[];
}

export async function foundInClub(
  importing: Importing,
  club: string,
  teams: readonly NamedTeam[],
): Promise<Refused | null> {
  const { transaction, actor } = importing;
  const planned = teams.map((team) => ({ team, id: newId() }));
  await Promise.all(planned.map(({ id }) => transaction.read(teamStream, id)));
  for (const { team, id } of planned) {
    await importing.giveWay();
    const founded = await foundTeam(transaction, club, { id, name: team.name, founder: actor.id });
    if (!founded.ok) return blame(team, founded);
    transaction.append(teamStream, id, founded.events);
    team.id = id;
  }
  return null;
}

/** Gives each of a season's new entrants its team: one that the sender has already, or a new one in the club that it names. */
export async function findOrFound(
  importing: Importing,
  league: string,
  teams: readonly NamedTeam[],
  own: readonly OwnClub[],
): Promise<Refused | null> {
  reuse(importing, teams, own);
  const byClub = new Map<string, NamedTeam[]>();
  for (const team of teams.filter(({ id }) => id === null)) {
    const club = team.club && checkName(team.club.text, 'club');
    if (team.club && club && !club.ok) return blame(team.club, club);
    const key = nameKey(team.club?.text ?? team.name);
    byClub.set(key, [...(byClub.get(key) ?? []), team]);
  }

  const ownIds = new Map(own.map(({ id, name }) => [nameKey(name), id]));
  const clubless: NamedTeam[][] = [];
  for (const [key, members] of byClub) {
    const club = members.some((team) => team.club) && ownIds.get(key);
    const refused = club ? await foundInClub(importing, club, members) : null;
    if (refused) return refused;
    if (!club) clubless.push(members);
  }
  while (clubless.length > 0) {
    await importing.giveWay();
    const clubs = clubless.splice(0, CLUBS_AT_ONCE);
    const batch = clubs.flat();
    const named = clubs.flatMap((members) =>
      members.map(({ name }) => ({ name, clubName: at(members, 0).club?.text ?? at(members, 0).name })),
    );
    const ids = await foundTeams(importing.transaction, importing.actor.id, named);
    if (!ids.ok)
      return blame(
        at(
          clubs.reduce((most, club) => (club.length > most.length ? club : most)),
          0,
        ),
        ids,
      );
    batch.forEach((team, index) => (team.id = at(ids.value, index)));
    const entrants = await entrantsOf(importing.transaction, ids.value);
    await asPrivateAs(importing.transaction, league, [...new Set(entrants.map(({ club }) => club))]);
  }
  return null;
}

function reuse({ report }: Importing, teams: readonly NamedTeam[], own: readonly OwnClub[]): void {
  // Of several with one name, the newest is the last to be set.
  const ids = new Map<string, string>();
  for (const club of own) {
    for (const { id, name } of club.teams)
      ids.set(`/${nameKey(name)}`, id).set(`${nameKey(club.name)}/${nameKey(name)}`, id);
  }
  const existing = ({ club, name }: NamedTeam): string | null =>
    ids.get(`${nameKey(club?.text ?? '')}/${nameKey(name)}`) ?? null;
  const matched = teams.filter(existing);
  if (matched.length === 0) return;
  const more = matched.length > MOST_NAMED ? [`${matched.length - MOST_NAMED} more`] : [];
  const names = listed([...matched.slice(0, MOST_NAMED).map(({ name }) => name), ...more]);
  const answer = report.ask({
    id: 'own-teams',
    text: `Your clubs already have ${counted(matched.length, 'team')} of the same name: ${names}. Which should this season have?`,
    choices: [
      { id: 'same', label: 'The teams that exist, with their players' },
      { id: 'different', label: 'New teams' },
    ],
  });
  if (answer === 'same') for (const team of matched) team.id = existing(team);
}
