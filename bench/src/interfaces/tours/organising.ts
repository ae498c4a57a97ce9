import { at } from '@spellkeeper/decider';
import type { Addressed, Landmarks, Thing } from '../landmarks';
import { open } from '../pages';
import type { Visitor } from '../visitor';
import { reason, RESULT } from './fixtures';

const LARGEST_ROUND_ROBIN = 40;

interface Made extends Addressed {
  readonly currentSeason: Thing & { readonly teams: Thing[] };
}

async function create(organiser: Visitor, size: number, settings: object, note: string): Promise<Made> {
  const teams = Array.from({ length: size }, (_, place) => ({ name: `Team ${place + 1}` }));
  await organiser.send('createLeague', { name: note, settings: { boards: 1, ...settings }, teams }, note);
  const { leagues } = await organiser.look<{ leagues: { nodes: Made[] } }>(
    '{ viewer { leagues(first: 1) { nodes { id address currentSeason { id teams { id } } } } } }',
  );
  return at(leagues.nodes, 0);
}

/** A new Swiss, as large as the world's own. */
async function organiseSwiss(organiser: Visitor, size: number): Promise<void> {
  const note = 'a new Swiss';
  const {
    id: leagueId,
    address,
    currentSeason,
  } = await create(organiser, size, { stages: [{ format: 'SWISS' }] }, note);
  const seasonId = currentSeason.id;
  const teamIds = currentSeason.teams.map(({ id }) => id);
  const [oneTeamId, otherTeamId, teamId] = teamIds;
  const rows = teamIds.flatMap((_, team) =>
    ['Ann', 'Bo', 'Cy'].map((name) => `Team ${team + 1},${name} ${team}`),
  );
  const roster = { into: { seasonId }, answers: [], file: { text: ['Team,Player', ...rows].join('\n') } };
  await organiser.ask('ImportPreview', roster, 'three players a team of a new Swiss');
  await organiser.send('importFile', roster, 'three players a team of a new Swiss');
  await organiser.send('renameLeague', { leagueId, name: 'The Open' });
  await organiser.send('changeSeasonSettings', { seasonId, settings: { hands: 9 } }, note);
  await organiser.send('removeEntrant', { seasonId, teamId }, note);
  await organiser.send('enterTeam', { seasonId, teamId, division: 1 }, note);
  await organiser.send('enterNewTeams', { seasonId, teams: [{ name: 'Late' }, { name: 'Later' }] }, note);
  await organiser.send('placeTeams', { seasonId, division: 1, teamIds: teamIds.toReversed() }, note);
  await open(organiser, '/leagues/[address]/seasons/[season]/organise', [address, 1], note);
  await organiser.send('setLeagueVisibility', { leagueId, visibility: 'UNLISTED', withClubs: true }, note);

  const held = { stages: [{ format: 'SWISS', holdRounds: true }] };
  await organiser.prepare('changeSeasonSettings', { seasonId, settings: held });
  await organiser.send('startSeason', { seasonId }, note);
  const round = { seasonId, division: 1, round: 1 };
  await organiser.send('swapPairings', { ...round, oneTeamId, otherTeamId }, note);
  await organiser.send('pairRoundAgain', round, note);
  await organiser.send('openRound', round, note);
  await organiser.send('returnSeasonToSetUp', { seasonId }, note);
}

export async function tourOrganising({ spectator, swiss }: Landmarks, lap: number): Promise<void> {
  const organiser = await spectator.signUp(`Organiser ${lap}`);
  await organiseSwiss(organiser, swiss.teamCount);

  const note = `a round robin of ${LARGEST_ROUND_ROBIN}`;
  const large = await create(organiser, LARGEST_ROUND_ROBIN, {}, note);
  await open(organiser, '/leagues/[address]/seasons/[season]/organise', [large.address, 1], note);
  await organiser.send('startSeason', { seasonId: large.currentSeason.id }, note);

  const { id: leagueId, currentSeason } = await create(organiser, 2, {}, 'two teams');
  await organiser.prepare('startSeason', { seasonId: currentSeason.id });
  await spectator.meter.quiet();
  await organiser.prepare('recordFixtureMishap', {
    fixtureId: `${currentSeason.id}-1`,
    mishap: RESULT,
    reason,
  });
  await organiser.send('addSeason', { leagueId });
}
