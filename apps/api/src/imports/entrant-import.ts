import { teamsIn, type Settings } from '@spellkeeper/competition';
import { at, listed, type Refused } from '@spellkeeper/decider';
import { nameKey, quoted, refuseAt, type Placed } from '@spellkeeper/sheets';
import { entrantsOf } from '../leagues/commands/entries';
import { idOf, type NamedTeam } from './field';
import { blame, type Importing } from './importing';
import type { Report } from './report';
import type { SeasonInHand } from './season-in-hand';
import { findOrFound, type OwnClub } from './team-founding';

/** "Division 2" may be written "Div 2" or "2". 0 if the season has none such. */
function divisionCalled({ divisions }: Settings, text: string): number {
  const keyOf = (name: string): string => nameKey(name).replace(/^div(ision|\.)? ?(?=\d+$)/, '');
  return divisions.findIndex(({ name }) => keyOf(name) === keyOf(text)) + 1;
}

/** Enters the file's new teams, and puts each team in the division that the file gives it. */
export async function importEntrants(
  importing: Importing,
  season: SeasonInHand,
  teams: readonly NamedTeam[],
  ownClubs: () => Promise<OwnClub[]>,
): Promise<Refused | null> {
  const { report, transaction } = importing;
  const newcomers = teams.filter(({ isPresent }) => !isPresent);
  const [first] = newcomers;
  if (first && season.state.started) {
    const way = season.state.playBegan ? 'record a late entry' : 'return the season to set-up';
    return refuseAt(
      first,
      `${quoted(first.name)} is not in this season, which has started. Mend the name, or ${way} first.`,
    );
  }
  const unplaced = await addDivisions(
    importing,
    season,
    teams.flatMap(({ division }) => division ?? []),
  );
  if (unplaced) return unplaced;
  const divisionOf = ({ division }: NamedTeam): number =>
    division ? divisionCalled(season.state.settings, division.text) : 0;

  if (first) {
    const unfounded = await findOrFound(importing, season.state.league, newcomers, await ownClubs());
    if (unfounded) return unfounded;
    const entrants = await entrantsOf(
      transaction,
      newcomers.map(idOf),
      newcomers.map((team) => divisionOf(team) || 1),
    );
    const refused = await season.send({ type: 'EnterTeams', entrants });
    if (refused) return blame(first, refused);
    report.counts.teams += newcomers.length;
  }

  for (const team of teams.filter(({ isPresent }) => isPresent)) {
    const division = divisionOf(team);
    if (!team.division || !division || teamsIn(season.state, division).includes(idOf(team))) continue;
    const refused = await season.send({
      type: 'PlaceTeams',
      division,
      teams: [...teamsIn(season.state, division), idOf(team)],
    });
    if (refused) return blame(team.division, refused);
    report.counts.teams++;
    report.add('teams', team.name, `Moves to ${at(season.state.settings.divisions, division - 1).name}.`);
  }
  return null;
}

/** Divisions that the season lacks go below its own, and are played as its lowest is. */
async function addDivisions(
  { report }: Importing,
  season: SeasonInHand,
  cells: readonly Placed[],
): Promise<Refused | null> {
  const { settings, started, entrants } = season.state;
  const named = [...new Map(cells.map((cell) => [nameKey(cell.text), cell])).values()];
  const unknown = named.filter(({ text }) => !divisionCalled(settings, text));
  const [first] = unknown;
  // One name over every team says which of another league's divisions this is.
  if (!first || (named.length === 1 && settings.divisions.length === 1)) return null;
  if (started) {
    const names = listed(settings.divisions.map(({ name }) => name));
    return refuseAt(first, `the season has no division ${quoted(first.text)}. It has ${names}.`);
  }

  const isPlaceholder =
    settings.divisions.length === 1 && entrants.length === 0 && unknown.length === named.length;
  const lowest = at(settings.divisions, settings.divisions.length - 1);
  const names = unknown.map(({ text }) => text.replace(/^\d+$/, 'Division $&'));
  if (names.every((name) => /\d$/.test(name)))
    names.sort(new Intl.Collator('en-GB', { numeric: true }).compare);
  const kept = isPlaceholder ? [] : settings.divisions;
  const exchanged = askExchanged(report, [...kept.slice(-1).map(({ name }) => name), ...names]);
  const divisions = [...kept, ...names.map((name) => ({ ...lowest, name }))].map(
    (plan, place, { length }) => ({
      ...plan,
      ...(place >= kept.length && { promoted: place > 0 ? exchanged : 0 }),
      ...(place >= kept.length - 1 && { relegated: place < length - 1 ? exchanged : 0 }),
    }),
  );
  const refused = await season.send({ type: 'ChangeSeasonSettings', settings: { ...settings, divisions } });
  if (refused) return blame(first, refused);
  report.add('settings', `The divisions become ${listed(divisions.map(({ name }) => name))}.`);
  return null;
}

/** No file says this, and it cannot be changed once there are results, which the same file may bring. */
function askExchanged(report: Report, divisions: readonly string[]): number {
  const answer = report.ask({
    id: 'promotion',
    text: `From the top, the divisions run ${listed(divisions)}. When the season ends, how many teams change places between one and the next?`,
    choices: ['None', 'One', 'Two', 'Three', 'Four'].map((label, teams) => ({ id: String(teams), label })),
  });
  return Number(answer);
}
