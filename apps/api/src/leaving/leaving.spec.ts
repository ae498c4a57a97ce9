import { CommandBus } from '@nestjs/cqrs';
import { Database } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { bundledList, verifyRecord } from '@spellkeeper/record';
import { Accounts } from '../accounts/accounts';
import { ask, rule } from '../disputes/testing/operations';
import { YEAR } from '../exports/testing/awkward-league';
import { must, setUpLeague, signUp } from '../leagues/testing/league-script';
import { mutate } from '../privacy/testing/sweep';
import { LedgerAudit } from '../records/ledger-audit';
import { eventually } from '../testing/eventually';
import { createFriendly, gameAt, startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { EraseCommand } from './erase-command';
import { everythingServed, tablesHolding } from './testing/search';

const ONE_BOARD = { boardGroups: [{ boards: 1, wxyzaerds: { hands: 1 } }] };
const PASSWORD = 'a long enough password';
const NAME = 'Zenobia Quillfeather';
const EMAIL = 'xanthippe@example.org';
/** Her name, her e-mail address, and a word that is in all that she writes. */
const TRACE = /zenob|quillfeather|xanthippe|marzipan/i;

let server, cast, stranger, pool;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A2 B1 C1 deputy');
  stranger = server.client();
  ({ pool } = server.running.get(Database));
});
afterAll(() => server.close());

const viewer = async (client, fields) => (await client.query(`{ viewer { ${fields} } }`)).viewer;
const idOf = async (client) => (await viewer(client, 'player { id }')).player.id;
const erase = (client, password = PASSWORD) =>
  mutate(client, 'eraseAccount', { password }, '... on Erasure { standIn }');
const recordOf = async (game) =>
  (await stranger.query(`{ gameRecord(game: "${game}") { ... on SignedFile { text } } }`)).gameRecord.text;
const findList = (name) => (name === 'dictionary' ? englishDictionary() : bundledList(name));

async function done(client, name, variables, selection = '') {
  const answer = await mutate(client, name, variables, selection);
  expect([name, answer.code]).toEqual([name, undefined]);
  return answer;
}

const addName = async (by, teamId, name) =>
  (await done(by, 'addPlayers', { teamId, names: [name] }, '... on Team { roster { id } }')).roster.at(-1).id;
const offerName = async (by, playerId) =>
  (await done(by, 'offerName', { playerId }, '... on Player { claimCode }')).claimCode;

describe('someone who has had every role', () => {
  let zen, id, played, run, solo, club, dispute, feed, games, unfinished, unstarted, before, standIn;

  const tables = async () =>
    (await played.read(stranger, 'table { rank team { id } played matchPoints spread }')).table;
  const records = () => Promise.all(games.map(recordOf));

  async function playAsGuestAndSignIn() {
    const phone = await server.client().asGuest();
    const game = await startFriendly([phone, cast.B1]);
    await phone.auth('sign-in/email', { email: EMAIL, password: PASSWORD });
    await game.send(phone, 'resign');
    return game.id;
  }

  /** She claims the name that was seated for A, loses to B, disputes it, and is then named to moderate B against C. */
  async function playInLeague() {
    const { organiser, A2, B1, C1 } = cast;
    played = await setUpLeague({ organiser, B1, C1 }, 'CBA', ONE_BOARD);
    const teams = (await played.read(organiser, 'teams { id name }')).teams;
    const teamId = teams.find(({ name }) => name === 'A').id;
    const named = await addName(organiser, teamId, 'Z. Quillfeather');
    await done(organiser, 'appointCaptain', { teamId, playerId: named });
    await played.start();
    const [board] = (await played.seat(1)).boards;
    await done(zen, 'claimName', { code: await offerName(organiser, named) });
    await must(A2, 'joinTeam', { token: played.tokens.A });
    played.cast.zen = zen;
    await played.lose(board, 'zen');
    await played.fixture(1, { status: 'FINISHED' });

    dispute = await ask(zen, 'raiseDispute', {
      subject: { gameId: board.game.id },
      reason: 'Marzipan dice.',
    });
    await ask(B1, 'answerDispute', { disputeId: dispute.id, answer: `Ask ${NAME} at ${EMAIL}.` });
    await done(organiser, 'announce', { seasonId: played.seasonId, text: `Thanks, ${NAME}!` });
    await done(zen, 'proposeWord', { dictionaryId: played.id, word: 'ZORP', definition: 'Old marzipan.' });
    await done(organiser, 'acceptWord', { dictionaryId: played.id, word: 'ZORP' });
    await done(organiser, 'nameDeputy', { leagueId: played.id, playerId: id });
    await rule(C1, { disputeId: dispute.id, remedy: { kind: 'UPHOLD' } });
    await done(zen, 'appealRuling', { disputeId: dispute.id, reason: 'Still marzipan.' });
    await played.fixture(2, { duty: { moderator: { name: NAME } } });
    return board.game.id;
  }

  async function runLeague() {
    const teams = [{ name: `${NAME}'s Owls` }, { name: 'Bats' }];
    run = await must(
      zen,
      'createLeague',
      { name: `The ${NAME} Cup`, settings: ONE_BOARD, teams },
      '... on League { id address currentSeason { id teams { id invitations { captainToken } } } }',
    );
    const seasonId = run.currentSeason.id;
    const venue = `${NAME}'s kitchen`;
    const calendar = { timeZone: 'UTC', firstDay: `${YEAR}-03-20`, venues: [{ name: venue }], venue };
    await must(zen, 'setCalendar', { seasonId, calendar });
    await must(zen, 'startSeason', { seasonId });
    await must(zen, 'openRound', { seasonId, round: 1 });
    await done(zen, 'announce', { seasonId, text: 'Bring marzipan.' });
    const penalty = { teamId: run.currentSeason.teams[1].id, matchPoints: 1 };
    await must(zen, 'recordSeasonMishap', { seasonId, mishap: { penalty }, reason: 'Ate the marzipan.' });
    await done(zen, 'acceptWord', { dictionaryId: run.id, word: 'BLIX', definition: 'Fresh marzipan.' });
    await done(zen, 'nameDeputy', { leagueId: run.id, playerId: await idOf(cast.deputy) });
    club = await done(zen, 'createClub', { name: `${NAME} Club` }, '... on Club { id address }');
    await done(zen, 'renameClub', { clubId: club.id, name: 'The Plain Club' });
  }

  async function enterAsIndividual() {
    const teams = [{ name: 'Zenoby Q' }, { name: 'Ned Absent' }];
    const { currentSeason } = await must(
      cast.organiser,
      'createLeague',
      { name: 'Open Day', template: 'ONE_DAY', teams },
      '... on League { currentSeason { id teams { id club { address } invitations { captainToken } } } }',
    );
    solo = currentSeason;
    await must(zen, 'joinTeam', { token: solo.teams[0].invitations.captainToken });
  }

  async function served() {
    const { league } = (
      await stranger.query(`{ s: season(id: "${run.currentSeason.id}") { league { address } } }`)
    ).s;
    const starts = [
      ...[played.seasonId, run.currentSeason.id, solo.id].map((season) => `season(id: "${season}")`),
      ...[played.id, run.id].map((owner) => `dictionary(id: "${owner}")`),
      ...games.map((game) => `game(id: "${game}")`),
      ...games.map((game) => `gameRecord(game: "${game}")`),
      `season(id: "${run.currentSeason.id}") > teams`,
      `seasonBundle(season: "${played.seasonId}")`,
      `dispute(id: "${dispute.id}")`,
      `player(id: "${id}")`,
      ...['standings', 'clubs', 'teams', 'leagues', 'viewer'],
    ];
    return everythingServed(cast.B1, starts, [`/embed/${league.address}`]);
  }
  const telling = (sources) => Object.keys(sources).filter((source) => TRACE.test(sources[source]));

  beforeAll(async () => {
    zen = await server.client().asMember(NAME, EMAIL);
    id = await idOf(zen);
    await zen.query('mutation ($token: String!) { claimAdministrator(token: $token) { __typename } }', {
      token: await server.running.get(Accounts).setupToken(),
    });
    games = [await playAsGuestAndSignIn(), await playInLeague()];
    await runLeague();
    await enterAsIndividual();
    await zen.query('mutation { chooseNoticeDelivery(kind: TURN, delivery: OFF) { __typename } }');
    await zen.query('mutation { createApiToken(name: "Marzipan script") { __typename } }');
    await done(zen, 'renewCalendarFeeds', {});
    feed = (await viewer(zen, 'calendarFeed { path }')).calendarFeed.path;
    unfinished = await startFriendly([cast.C1, zen]);
    unstarted = gameAt((await createFriendly(zen, { people: 2 })).game.id, [stranger]);
    before = { tables: await tables(), records: await records() };
  }, 60_000);

  it('is kept out of the ledger, and is found by the search everywhere else', async () => {
    expect(await tablesHolding(pool, TRACE)).toEqual(['ApiToken', 'Name', 'Prose', 'User']);
    expect(telling(await served()).join(' ')).toMatch(/^fields .*embed.*\.ics/s);
  });

  it('downloads her own data, which holds no way to sign in and is served to nobody else', async () => {
    const { dataFile, playerIds } = await viewer(zen, 'dataFile playerIds');
    const download = (client) => fetch(client.url + dataFile, { headers: { cookie: client.cookie } });
    const text = await (await download(zen)).text();
    const data = JSON.parse(text);
    expect(playerIds).toHaveLength(3);
    expect(data.account).toMatchObject({ name: NAME, email: EMAIL, playerIds, isAdministrator: true });
    expect(data.writings.map(({ text }) => /marzipan/i.test(text))).toEqual(Array(6).fill(true));
    expect(data.games.map(({ id }) => id)).toEqual([...games, unfinished.id, unstarted.id]);
    expect(data.teams).toContainEqual(expect.objectContaining({ name: 'A', isCaptain: true }));
    expect(data.organiserOf).toEqual([{ id: run.id, name: `The ${NAME} Cup` }]);
    expect(data.noticeChoices).toEqual([{ kind: 'turn', delivery: 'off' }]);
    expect(data.commands).toContainEqual({
      at: expect.any(String),
      command: 'Resign',
      stream: `game/${games[0]}`,
    });

    const { rows } = await pool.query(
      'SELECT "token" FROM "Session" UNION SELECT "password" FROM "Account" UNION SELECT "hash" FROM "ApiToken"',
    );
    expect(rows.filter(({ token }) => text.includes(token))).toEqual([]);
    expect((await download(stranger)).status).toBe(404);
    expect(await (await download(cast.deputy)).text()).not.toMatch(/xanthippe|marzipan/i);
  });

  it('is told what erasing would mean, and must give her password', async () => {
    expect((await viewer(zen, 'ifErased')).ifErased).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^The server will have no administrator/),
        expect.stringMatching(/Cup will have no organiser until one of your deputies/),
        expect.stringMatching(/The Plain Club will have no secretary/),
        'You leave A, and A2 becomes its captain.',
        'You resign the game that you are playing.',
      ]),
    );
    expect(await erase(zen, 'not her password')).toEqual({ code: 'wrong-password' });
    expect(await erase(zen, null)).toEqual({ code: 'wrong-password' });
    expect(await erase(stranger)).toEqual({ code: 'signed-out' });
    expect(await mutate(cast.deputy, 'takeOverLeague', { leagueId: run.id })).toEqual({ code: 'not-vacant' });
    expect(await viewer(zen, 'email')).toEqual({ email: EMAIL });
  });

  it('is then in no table, field, file or feed', async () => {
    ({ standIn } = await erase(zen));
    expect(standIn).toBe('Former player 1');
    expect(await tablesHolding(pool, TRACE)).toEqual([]);
    const sources = await served();
    expect(telling(sources)).toEqual([]);
    expect(sources.fields).not.toMatch(/INTERNAL_SERVER_ERROR|venue\/|Unnamed/);
    for (const kept of [
      `Ask ${standIn} at ${standIn}.`,
      `The ${standIn} Cup`,
      `${standIn}'s kitchen`,
      'ZORP',
    ])
      expect(sources.fields).toContain(kept);
    for (const table of ['Notice', 'NoticeChoice', 'Secret', 'User'])
      expect(await tablesHolding(pool, new RegExp(id))).not.toContain(table);
  });

  it('can be reached by no cookie, password, feed or old address', async () => {
    expect(await viewer(zen, 'email')).toBeNull();
    expect((await server.client().auth('sign-in/email', { email: EMAIL, password: PASSWORD })).status).toBe(
      401,
    );
    expect((await fetch(zen.url + feed)).status).toBe(404);
    expect(
      await stranger.query(`{ needsAdministrator league(address: "${run.address}") { id }
        club(address: "${club.address}") { id } own: club(address: "${solo.teams[0].club.address}") { id }
        moved: club(address: "${club.id}") { name address } }`),
    ).toEqual({
      ...{ needsAdministrator: true, league: null, club: null, own: null },
      moved: { name: 'The Plain Club', address: club.id },
    });
  });

  it('leaves the tables as they stood, and the signed part of each record as it was', async () => {
    expect(await tables()).toEqual(before.tables);
    const signed = (text) => ({ ...JSON.parse(text), names: null });
    const after = await records();
    expect(after.map(signed)).toEqual(before.records.map(signed));
    for (const text of after) {
      expect(Object.keys(JSON.parse(text).formerIds)).toEqual([id]);
      expect(await verifyRecord(text, { findList })).toMatchObject({ valid: true });
    }
  });

  it('keeps nobody waiting', async () => {
    expect((await unfinished.read()).seats.map(({ won }) => won)).toEqual([true, false]);
    expect((await unstarted.read()).status).toBe('CANCELLED');
    await played.fixture(2, { duty: { moderator: { name: 'A2' } } });
    const { teams, league } = await played.read(
      stranger,
      'teams { name captain { name } } league { deputies { id } }',
    );
    expect(teams).toContainEqual({ name: 'A', captain: { name: 'A2' } });
    expect(league.deputies).toEqual([]);
  });

  it('lets a deputy take over her league with its clubs and duties, and a captain a club', async () => {
    const { deputy, A2 } = cast;
    const read = async (client, fields) =>
      (await client.query(`{ season(id: "${run.currentSeason.id}") { ${fields} } }`)).season;
    const mayTake = async (client) =>
      (await read(client, 'league { viewerCanTakeOver }')).league.viewerCanTakeOver;
    expect([await mayTake(deputy), await mayTake(A2)]).toEqual([true, false]);
    expect(await mutate(A2, 'takeOverLeague', { leagueId: run.id })).toEqual({ code: 'forbidden' });

    const [{ club: home }] = (await read(A2, 'teams { club { id } }')).teams;
    expect(await mutate(A2, 'takeOverClub', { clubId: home.id })).toEqual({ code: 'forbidden' });
    await must(A2, 'joinTeam', { token: run.currentSeason.teams[0].invitations.captainToken });
    await done(A2, 'takeOverClub', { clubId: home.id });

    await done(deputy, 'takeOverLeague', { leagueId: run.id });
    expect(await read(deputy, 'league { viewerCanOrganise } teams { club { secretary { name } } }')).toEqual({
      league: { viewerCanOrganise: true },
      teams: ['A2', 'deputy'].map((name) => ({ club: { secretary: { name } } })),
    });
    await eventually(async () => {
      const { rounds } = await read(deputy, 'rounds { fixtures { duty { moderator { name } } } }');
      expect(rounds[0].fixtures[0].duty.moderator).toEqual({ name: 'deputy' });
    });
  });

  it('does not come back with a rebuild, and the whole ledger verifies', async () => {
    await server.running.get(Projections).rebuild();
    expect(await tablesHolding(pool, TRACE)).toEqual([]);
    expect(await tables()).toEqual(before.tables);
    expect(await server.running.get(LedgerAudit).run()).toMatchObject({ valid: true, faults: [], games: 3 });
  });

  it('is followed by an entrant who never joined, whom the organiser erases', async () => {
    const [joined, absent] = solo.teams.map(({ id: teamId }) => ({ teamId }));
    expect(await mutate(cast.B1, 'eraseEntrant', absent)).toEqual({ code: 'forbidden' });
    expect(await mutate(cast.organiser, 'eraseEntrant', joined)).toEqual({ code: 'not-unjoined-entrant' });
    expect(await tablesHolding(pool, /ned.absent/)).toEqual(['Name']);
    await done(cast.organiser, 'eraseEntrant', absent);
    expect(await tablesHolding(pool, /ned.absent/)).toEqual([]);
  });
});

it('lets whoever answers for a name erase it, after which it cannot be claimed or spelt again', async () => {
  const { organiser, B1 } = cast;
  const league = await setUpLeague({ organiser }, 'XY', ONE_BOARD);
  const [team] = (await league.read(organiser, 'teams { id }')).teams;
  const playerId = await addName(organiser, team.id, 'Ottoline Vex');
  const code = await offerName(organiser, playerId);
  expect(await mutate(B1, 'eraseName', { playerId })).toEqual({ code: 'forbidden' });
  expect(await mutate(organiser, 'eraseName', { playerId: await idOf(cast.A2) })).toEqual({
    code: 'not-name-only',
  });

  await done(organiser, 'eraseName', { playerId });
  expect(await tablesHolding(pool, /ottoline/)).toEqual([]);
  expect(await mutate(B1, 'claimName', { code })).toEqual({ code: 'bad-claim-code' });
  expect(await mutate(organiser, 'renamePlayer', { playerId, name: 'Ottoline' })).toEqual({
    code: 'name-erased',
  });
});

it('erases a guest with no password, and changes no words where they had no part', async () => {
  const league = await setUpLeague({ organiser: cast.organiser }, 'XY', ONE_BOARD);
  await done(cast.organiser, 'announce', {
    seasonId: league.seasonId,
    text: 'Our patron is Hesper Lovelace.',
  });
  const guest = await server.client().asGuest();
  await guest.query('mutation { changeName(name: "Hesper Lovelace") { __typename } }');
  expect(await erase(guest, null)).toHaveProperty('standIn');
  expect(await viewer(guest, 'isGuest')).toBeNull();
  expect(await tablesHolding(pool, /hesper/)).toEqual(['Prose']);
});

it('finishes an erasure that got no further than its event', async () => {
  const id = await idOf(await server.client().asMember('Ignatius Brill'));
  const sending = { actor: await server.running.get(Accounts).actorOf(id), commandId: 'cut-short' };
  await server.running.get(CommandBus).execute(new EraseCommand(sending, id, { type: 'EraseAccount' }));
  await eventually(async () => expect(await tablesHolding(pool, /ignatius/)).toEqual([]));
});
