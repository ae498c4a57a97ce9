import { Database } from '@spellkeeper/database';
import { Ledger } from '@spellkeeper/ledger';
import { eventually } from '../testing/eventually';
import { startTestServer } from '../testing/test-server';
import { SeasonNews } from './records/season-news';
import { seasonStream } from './streams';
import { must, setUpLeague, signUp } from './testing/league-script';

let server, league;

const TEAMS = 'ABCDEFGH';
const PAGES = `table { rank played } currentRound { fixtures { status } } earlierTable(afterRound: 2) { rows { team { name } } }`;

const enterResult = (number) =>
  must(league.cast.organiser, 'recordFixtureMishap', {
    fixtureId: `${league.seasonId}-${number}`,
    mishap: { results: [{ board: 1, home: 2, away: 1 }] },
  });

/** Waits for the standings to show so many results, and then asks for what a season's pages show. */
async function viewAfter(results) {
  await eventually(async () => {
    const { standings } = await league.cast.organiser.query('{ standings { teams { results { played } } } }');
    expect(standings.teams.reduce((sum, team) => sum + team.results.played, 0)).toBe(2 * results);
  });
  await league.read(undefined, PAGES);
}

/** Gives each call of a method during `work` to `see`, with what it returned. */
async function watching(owner, method, see, work) {
  const real = owner[method];
  owner[method] = function (...parameters) {
    const result = real.apply(this, parameters);
    see(parameters, result);
    return result;
  };
  await work().finally(() => (owner[method] = real));
}

beforeAll(async () => {
  server = await startTestServer();
  league = await setUpLeague(await signUp(() => server.client(), 'A1 B1'), TEAMS, { boards: 1 });
  await league.start();
  for (let number = 1; number <= 12; number++) {
    await league.fixture(number, { status: 'AWAITING_LINE_UPS' });
    await enterResult(number);
  }
  await league.fixture(16, { status: 'AWAITING_LINE_UPS' });
  await viewAfter(12);
});
afterAll(() => server.close());

it('folds only a result’s own events into its season, whoever is looking', async () => {
  const folded = [];
  await watching(
    seasonStream,
    'evolve',
    ([, event]) => folded.push(event),
    () => enterResult(13).then(() => viewAfter(13)),
  );
  // A reader who finds the event just before its writer hears that it is stored folds it too.
  const results = folded.filter(({ type }) => type === 'ResultRecorded').map(({ fixture }) => fixture);
  expect(new Set(results)).toEqual(new Set([13]));
  expect(folded.map(({ type }) => type)).not.toContain('SeasonCreated');
});

it('reads neither the season’s earlier events again, nor its other results', async () => {
  const [histories, rows] = [[], []];
  await watching(
    server.running.get(Ledger),
    'history',
    (_, events) => histories.push(events),
    () =>
      watching(
        server.running.get(Database).pool,
        'query',
        (_, answer) => rows.push(answer),
        () => enterResult(14).then(() => viewAfter(14)),
      ),
  );
  const events = (await Promise.all(histories)).flat();
  expect(events.filter(({ type }) => type === 'ResultRecorded')).toHaveLength(1);
  const results = (await Promise.all(rows)).filter((answer) =>
    answer?.fields.some(({ name }) => name === 'boardPoints'),
  );
  expect(Math.max(...results.map(({ rowCount }) => rowCount))).toBe(1);
});

it('asks the database once for the news that many are waiting for', async () => {
  const { position } = await league.read(undefined, 'position');
  const news = server.running.get(SeasonNews);
  const followers = Array.from({ length: 20 }, () => news.follow(league.seasonId, position - 1));
  const batches = await Promise.all(followers.map(async (follower) => (await follower.next()).value));
  await Promise.all(followers.map((follower) => follower.return()));
  expect(batches[0]).not.toHaveLength(0);
  expect(new Set(batches).size).toBe(1);
});
