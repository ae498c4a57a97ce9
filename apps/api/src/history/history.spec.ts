import { Ledger, Projections } from '@spellkeeper/ledger';
import { verifyRecord } from '@spellkeeper/record';
import { ask, offered, rule, stepOf } from '../disputes/testing/operations';
import { playTitleRace, RACE_CAST } from '../disputes/testing/title-race';
import { gameStream } from '../games/game-stream';
import { must, signUp } from '../leagues/testing/league-script';
import { startTestServer } from '../testing/test-server';

const LINE = '{ rank matchPoints }';
const EARLIER = `{ at rows { team { name } asKnown ${LINE} asCorrected ${LINE} }
  corrections { fixture { number } was { boardPoints { home away } } now { boardPoints { home away } } rulings { summary order } } }`;
const LOG = 'officialsLog { nodes { at summary changes reason fixture { number } ruling { order } } }';

let server, cast, league, game, stranger;

const earlier = async (when: string) =>
  (await league.read(stranger, `earlierTable(${when}) ${EARLIER}`)).earlierTable;
const points = ({ rows }, view) =>
  Object.fromEntries(rows.map((row) => [row.team.name, row[view].matchPoints]));
const log = async () => (await league.read(stranger, LOG)).officialsLog.nodes;

beforeAll(async () => {
  server = await startTestServer();
  stranger = server.client();
  cast = await signUp(() => server.client(), RACE_CAST);
  ({ league, game } = await playTitleRace(cast));
  const subject = { gameId: game, step: await stepOf(cast.C1, game, 'HEX') };
  const { id: disputeId } = await ask(cast.C1, 'raiseDispute', { subject });
  await rule(cast.B1, { disputeId, remedy: await offered(cast.B1, subject, 'Declare HEX an ordinary word') });
  await league.fixture(4, { isPlayOff: true });
  await must(cast.organiser, 'changeSeasonSettings', {
    seasonId: league.seasonId,
    settings: { rulingWindowSeconds: 3600 },
  });
});
afterAll(() => server.close());

it('shows the last round as it was known and as it stands corrected, with the ruling between them', async () => {
  const table = await earlier('afterRound: 3');
  expect(points(table, 'asKnown')).toEqual({ A: 4, B: 2, C: 0 });
  expect(points(table, 'asCorrected')).toEqual({ A: 2, B: 2, C: 2 });
  expect(table.corrections).toEqual([
    {
      fixture: { number: 3 },
      was: { boardPoints: { home: 0, away: 1 } },
      now: { boardPoints: { home: 1, away: 0 } },
      rulings: [
        { summary: 'B1, as Moderator, made ruling 1.', order: 'In A1’s hand 1, HEX is an ordinary word.' },
      ],
    },
  ]);
  expect(await earlier(`at: "${table.at}"`)).toEqual(table);
  expect((await earlier('afterRound: 2')).corrections).toEqual([]);
  expect(await league.read(stranger, 'earlierRounds')).toEqual({ earlierRounds: [1, 2, 3] });
});

it('has no table before the season began, and names what is wrong with a question', async () => {
  expect(await earlier('at: "2001-01-01T00:00:00Z"')).toBeNull();
  expect(await earlier('afterRound: 1, division: 7')).toBeNull();
  await expect(earlier('afterRound: 1, at: "2001-01-01T00:00:00Z"')).rejects.toThrow('Give either');
  await expect(earlier('at: "yesterday"')).rejects.toThrow('A time is written like');
});

it('logs what the officials did and nothing else, alike after a rebuild', async () => {
  const acts = await log();
  expect(acts.map(({ summary }) => summary).toReversed()).toEqual([
    'organiser created the season.',
    'organiser started the season.',
    'organiser closed the line-ups of B v C.',
    'organiser recorded that C forfeited board 1 of B v C.',
    'organiser closed the line-ups of A v B.',
    'organiser recorded that B forfeited board 1 of A v B.',
    'organiser closed the line-ups of C v A.',
    'B1 ruled in C v A.',
    'organiser changed the settings.',
  ]);
  expect(acts.slice(0, 2)).toMatchObject([
    { changes: ['the time to rule, from 3 days to 1 hour'] },
    {
      reason: 'For a good reason.',
      fixture: { number: 3 },
      ruling: { order: expect.stringContaining('HEX') },
    },
  ]);
  await server.running.get(Projections).rebuild();
  expect(await log()).toEqual(acts);
});

it('exports a bundle that verifies, and that names the hash of the ruled game', async () => {
  const bundleOf = async (season) =>
    (
      await stranger.query('query ($season: ID!) { seasonBundle(season: $season) { fileName text } }', {
        season,
      })
    ).seasonBundle;
  const { fileName, text } = await bundleOf(league.seasonId);
  expect(fileName).toBe('test-league-season-1.json');
  const { valid, season, names } = await verifyRecord(text, { findList: () => null });
  expect(valid).toBe(true);
  expect(season.tables[0].rows.map(({ team, matchPoints }) => names[team] + matchPoints).sort()).toEqual([
    'A2',
    'B2',
    'C2',
  ]);
  const { version, hash } = await server.running.get(Ledger).read(gameStream, game);
  expect(JSON.parse(text).fixtures.map(({ boards }) => boards[0].game)).toEqual([
    null,
    null,
    { id: game, events: version, hash },
  ]);
  const { gameRecord } = await stranger.query(
    'query ($game: ID!) { gameRecord(game: $game) { ... on SignedFile { text } } }',
    { game },
  );
  expect(await verifyRecord(gameRecord.text, { findList: () => null, bundle: text })).toMatchObject({
    valid: true,
    game: { board: { fixture: 3, board: 1, asPlayed: true, laterEvents: 0 } },
  });
  expect(await bundleOf('nothing')).toBeNull();
});
