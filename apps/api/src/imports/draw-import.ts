import {
  checkFields,
  countingFixtures,
  divisionNumbers,
  divisionPlan,
  groupsFor,
  hasPlay,
  meetingsLeft,
  pairKey,
  stagePlan,
  startFromList,
  type Pairing,
  type Season,
} from '@spellkeeper/competition';
import { accept, counted, refuse, valid, type Checked, type Refused } from '@spellkeeper/decider';
import { hasResult, type FixtureRow } from './fixture-rows';
import type { Importing } from './importing';
import type { Report } from './report';
import type { SeasonInHand } from './season-in-hand';

/** Starts the season, or starts it again, if that is what the file's fixtures call for. */
export async function importDraw(
  { report }: Importing,
  season: SeasonInHand,
  rows: readonly FixtureRow[],
): Promise<Refused | null> {
  const { state } = season;
  const own = rows.filter(
    ({ division, stage }) =>
      (stage ?? 1) === 1 && stagePlan(state, { division, stage: 1 }).format === 'round-robin',
  );
  if (state.started && (hasPlay(state) || keepsItsFixtures(state, own, report))) return null;

  const unfit = checkFields(state);
  if (unfit) return unfit;
  const list: Pairing[] = [];
  for (const division of divisionNumbers(state)) {
    const given = own.filter((row) => row.division === division);
    const pairings =
      given.length > 0 ? await listFor(season, division, given, report) : checkUnlisted(state, division);
    if (!pairings.ok) return pairings;
    list.push(...pairings.value);
  }
  const redrawn = `The season’s ${counted(countingFixtures(state).length, 'fixture')} are replaced.`;
  report.add(
    'settings',
    state.started ? redrawn : 'The season starts, and takes no more teams but as late entries.',
  );
  return season.take(startFromList(season.state, list, season.context));
}

/** A file that has the season's own pairings changes none. One that only has them in other rounds may mean either. */
function keepsItsFixtures(season: Season, rows: readonly FixtureRow[], report: Report): boolean {
  const present = countingFixtures(season);
  const placed = new Set(
    present.flatMap(({ home, away, round }) => [`${home} ${away} ${round}`, `${home} ${away}`]),
  );
  const fits = ({ home, away, round, numbered }: FixtureRow): boolean =>
    numbered === null
      ? placed.has(`${home} ${away}`)
      : [numbered, round].some((number) => placed.has(`${home} ${away} ${number}`));
  if (rows.every(fits)) return true;
  const [has, wants] = [meetings(present), meetings(rows)];
  if ([...wants].some(([pair, times]) => times > (has.get(pair) ?? 0))) return false;
  if (!rows.some((row) => hasResult(row) || row.listed.date.text)) return false;
  const choices = [
    { id: 'replace', label: 'The file’s rounds and home teams' },
    { id: 'keep', label: 'The season’s, with the file’s dates and results' },
  ];
  return (
    report.ask({
      id: 'redraw',
      text: 'The file’s fixtures are not drawn as the season’s are. Which should stand?',
      choices,
    }) === 'keep'
  );
}

function meetings(pairs: readonly Pick<Pairing, 'home' | 'away'>[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const pair of pairs) counts.set(pairKey(pair), (counts.get(pairKey(pair)) ?? 0) + 1);
  return counts;
}

/** The season starts again as a whole, so a division that the file leaves out would lose its own list. */
function checkUnlisted(season: Season, division: number): Checked<Pairing[]> {
  if (!season.rounds.some((round) => round.division === division && round.listed)) return valid([]);
  const { name } = divisionPlan(season, division);
  return refuse(
    'division-left-out',
    `${name} has a fixture list of its own, which this would replace. Put every division’s fixtures in one file.`,
  );
}

async function listFor(
  season: SeasonInHand,
  division: number,
  rows: readonly FixtureRow[],
  report: Report,
): Promise<Checked<Pairing[]>> {
  const { settings } = season.state;
  const plan = divisionPlan(season.state, division);
  const [first, ...later] = plan.stages;
  const groups = groupsFor(season.state, division, rows);
  if (!groups.ok || first?.format !== 'round-robin') return groups.ok ? valid([]) : groups;
  const of = settings.divisions.length > 1 ? ` of ${plan.name}` : '';

  const double = first.double || [...meetings(rows).values()].some((times) => times > 1);
  if (double && !first.double) {
    const divisions = settings.divisions.with(division - 1, {
      ...plan,
      stages: [{ ...first, double }, ...later],
    });
    await season.take(accept({ type: 'SettingsChanged', settings: { ...settings, divisions } }));
    report.add('settings', `The teams${of} meet twice, as they do in the file.`);
  }

  const left = groups.value.flatMap((teams) =>
    meetingsLeft(
      division,
      teams,
      rows.filter(({ home }) => teams.includes(home)),
      double ? 2 : 1,
    ),
  );
  const completes =
    left.length > 0 &&
    report.ask({
      id: `complete:${division}`,
      text: `For the teams${of} all to meet ${double ? 'twice' : 'once'}, the file is ${counted(left.length, 'fixture')} short. Should the season have the rest?`,
      choices: [
        { id: 'add', label: 'Yes, draw the rest' },
        { id: 'leave', label: 'No, play only the file’s' },
      ],
    }) === 'add';
  return valid([...rows, ...(completes ? left : [])]);
}
