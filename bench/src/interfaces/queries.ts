import { at } from '@spellkeeper/decider';
import { captainOf, decided, gameOf, type Landmarks } from './landmarks';
import type { Visitor } from './visitor';

const ROLLS = ['WANDOG?ET', 'SPELC?RAT', 'BRUMIN?OK', 'HEXAD?VIL', 'FLYCOR?UP', 'JAMBES?TW', 'QUIGH?DON'];

/** Fair play refuses a roll that is like one in play, and a federation has hundreds of those. */
async function allowedRoll(visitor: Visitor): Promise<{ dice: string }> {
  for (const dice of ROLLS) {
    const query = `{ solveRoll(input: { dice: "${dice}" }) { kind: __typename } }`;
    if ((await visitor.look<{ kind: string }>(query)).kind !== 'Refusal') return { dice };
  }
  throw new Error('Every roll was refused.');
}

/** The root queries that need nothing to be made first. The tours ask the rest. */
export async function askQueries({ spectator, league, swiss }: Landmarks): Promise<void> {
  const fixture = at(decided(league), 0);
  const { home: team } = fixture;
  const game = gameOf(fixture);
  const captain = await captainOf(team, spectator);
  const plain = [
    'ClubsPage',
    'ForgottenPasswordPage',
    'LeaguesPage',
    'HouseWordLists',
    'NewLeaguePage',
    'SetUpPage',
    'SigningKey',
  ];
  for (const document of [...plain, 'StandingsEdition', 'UsualBoardGroups', 'UsualCalendars'])
    await spectator.ask(document);
  for (const document of ['Viewer', 'Duties', 'AgendaNow', 'MyClubs', 'MyDictionaries', 'TableCompany'])
    await captain.ask(document);
  for (const document of ['Duties', 'OwnTeams', 'MyClubs', 'MyDictionaries', 'TableCompany'])
    await swiss.organiser.ask(document, {}, 'the Swiss’s organiser');
  await spectator.ask('ClubPage', team.club);
  await spectator.ask('TeamPage', team);
  await spectator.ask('PlayerOverview', { id: captain.id, isOwn: false });
  await spectator.ask('GamePage', { id: game });
  await spectator.ask('GameRecord', { game });
  await spectator.ask('PrintedGames', fixture);
  await spectator.ask('RatingsView', { first: 50, skip: 0 });
  await spectator.ask('SolveRoll', { input: await allowedRoll(spectator) });
  await spectator.ask('DictionaryWords', {
    id: league.id,
    search: 'WAND',
    searching: true,
    withStarter: true,
  });

  for (const [note, { address, number, seasonId, organiser }] of Object.entries({ league, Swiss: swiss })) {
    const table = { address, number, division: 1, group: 1, skip: 0, first: 100 };
    await spectator.ask('TablePage', table, note);
    await spectator.ask('PrintedTables', { id: seasonId, division: 1 }, note);
    await organiser.ask('SeasonPlayers', { seasonId }, note);
    await spectator.ask('SeasonBundle', { season: seasonId }, note);
  }
  await spectator.meter.timeRead('query teams', () =>
    spectator.look('{ teams(search: "thorn") { nodes { name club { name } } } }'),
  );
}
