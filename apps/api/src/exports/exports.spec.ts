import Papa from 'papaparse';
import { must, setUpLeague } from '../leagues/testing/league-script';
import { eventually } from '../testing/eventually';
import { loadedDice, startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { awkwardLeague, CALENDAR, setVisibility, YEAR } from './testing/awkward-league';

let server, organiser, stranger;

beforeAll(async () => {
  server = await startTestServer();
  organiser = await server.client().asMember('Olive');
  stranger = server.client();
});
afterAll(() => server.close());

const get = (path, client = stranger, headers = {}) =>
  fetch(client.url + path, { headers: { cookie: client.cookie, ...headers } });
const statusOf = async (...request) => (await get(...request)).status;
const textOf = async (...request) => (await get(...request)).text();
const linesOf = async (...request) => (await textOf(...request)).trimEnd().split('\r\n');
const rowsOf = async (...request) => Papa.parse((await textOf(...request)).trimEnd(), { header: true }).data;

async function importInto(seasonId, path, client = organiser) {
  const base64 = Buffer.from(await (await get(path)).arrayBuffer()).toString('base64');
  const answer = await client.send(
    `mutation ($commandId: ID!, $seasonId: ID!, $file: FileInput!) { importFile(commandId: $commandId, into: { seasonId: $seasonId }, file: $file) {
        ... on Imported { changesNothing } ... on Refusal { message } } }`,
    { seasonId, file: { base64 } },
  );
  return { path, ...answer };
}

async function playFirstRound(league) {
  await must(organiser, 'closeLineUps', { fixtureId: league.fixtureId(1) });
  await league.record(1, {
    results: [
      { board: 1, home: 410, away: 395 },
      { board: 2, home: 300, away: 300 },
    ],
  });
  await league.record(2, { forfeit: { absent: ['HOME'] } });
}

describe('spreadsheets', () => {
  let league;
  const file = (holds, format = 'csv') => `/files/season-${holds}/${league.seasonId}.${format}`;

  beforeAll(async () => {
    league = await awkwardLeague(organiser);
  });

  it('hold no line-up until it has closed, even for whoever handed it in', async () => {
    const { fixture } = await organiser.query(
      `{ fixture(id: "${league.fixtureId(1)}") { lineUps { id eligiblePlayers { id } } } }`,
    );
    const [{ id: lineUpId, eligiblePlayers }] = fixture.lineUps;
    await must(organiser, 'handInLineUp', {
      lineUpId,
      boards: eligiblePlayers.map(({ id }) => [id]).reverse(),
    });
    for (const path of [file('results'), `/files/fixture-results/${league.fixtureId(1)}.csv`]) {
      const [, row] = await linesOf(path, organiser);
      expect(row).toBe(`Division 1,1,1,'=1+1,<b>Owls & Co,,,,,,,,`);
    }
  });

  it('give the table, the fixtures, the results and the rosters, with every name as text', async () => {
    await playFirstRound(league);
    expect(await linesOf(file('table'))).toEqual([
      'Division,Rank,Team,Played,Won,Drawn,Lost,Match points,Board points,Spread,Note',
      `Division 1,1,'-,1,1,0,0,2,2,0,"Ahead on board points, 2 to 1½"`,
      `Division 1,2,'=1+1,1,1,0,0,2,1.5,15,"Ahead on match points, 2 to 0"`,
      'Division 1,3,<b>Owls & Co,1,0,0,1,0,0.5,-15,"Ahead on board points, ½ to 0"',
      'Division 1,4,"Élan, ""B""",1,0,0,1,0,0,0,',
    ]);
    const fixtures = await linesOf(file('fixtures'));
    expect(fixtures[1]).toContain(
      `1,1,${YEAR}-03-20,19:30,Europe/London,"'=The Inn, Café",'=1+1,<b>Owls & Co,1.5,0.5,710,695,home,,Finished`,
    );
    expect(fixtures[6]).toMatch(/1,3,\d+-04-03,19:30,Europe\/London,.*,,,,,,,To play/);
    expect((await linesOf(file('results'))).slice(1, 4)).toEqual([
      `Division 1,1,1,'=1+1,<b>Owls & Co,1,Wxyzaerds,'+44 Ann,Łukasz,410,395,home,`,
      `Division 1,1,1,'=1+1,<b>Owls & Co,2,Wxyzaerds,Zoë Müller,_x0041_,300,300,draw,`,
      expect.stringMatching(/^Division 1,1,1,"Élan, ""B""",'-,.*,,,away,home$/),
    ]);
    expect((await linesOf(file('rosters'))).slice(0, 5)).toEqual([
      'Division,Club,Team,Player,Captain',
      `Division 1,'=1+1,'=1+1,Zoë Müller,`,
      `Division 1,'=1+1,'=1+1,'+44 Ann,`,
      `Division 1,"Élan, ""B""","Élan, ""B""",''=Bo,`,
      'Division 1,"Élan, ""B""","Élan, ""B""","Søren; Ø",',
    ]);
  });

  it('say in the table what a penalty took off', async () => {
    const { seasonId, teams } = await awkwardLeague(organiser);
    await must(organiser, 'recordSeasonMishap', {
      seasonId,
      mishap: { penalty: { teamId: teams[2].id, matchPoints: 3 } },
    });
    const path = `/files/season-table/${seasonId}.csv`;
    expect((await rowsOf(path)).at(-1)).toMatchObject({
      Team: "'-",
      'Match points': '-3',
      'Match points taken off': '3',
      'Board points taken off': '0',
    });
    expect(await importInto(seasonId, path)).toEqual({ path, changesNothing: true });
  });

  it('say how far each team of a knockout has got, and rank them at its end', async () => {
    const cup = await setUpLeague({ organiser }, 'ABC', { boards: 1, stages: [{ format: 'KNOCKOUT' }] });
    await cup.start();
    const path = `/files/season-table/${cup.seasonId}.csv`;
    async function awayForfeits(place: number, rows: string[]) {
      const { id: fixtureId } = await cup.fixture(place, { status: 'AWAITING_LINE_UPS' });
      await must(organiser, 'recordFixtureMishap', { fixtureId, mishap: { forfeit: { absent: ['AWAY'] } } });
      await eventually(async () =>
        expect((await rowsOf(path)).map(({ Rank, Team, Note }) => `${Rank} ${Team} ${Note}`.trim())).toEqual(
          rows,
        ),
      );
    }
    await awayForfeits(1, ['A Still in: Final', 'B Still in: Final', 'C Went out: Semi-finals']);
    await awayForfeits(2, ['1 A Won: Final', '2 B Went out: Final', '3 C Went out: Semi-finals']);
    expect(await importInto(cup.seasonId, path)).toEqual({ path, changesNothing: true });
  });

  it('are listed in the API, named safely, and not sent twice', async () => {
    const listed = 'spreadsheets { csv xlsx }';
    const { season } = await stranger.query(
      `{ season(id: "${league.seasonId}") { ${listed} fixture(number: 1) { ${listed} home { ${listed} club { ${listed} } } } } }`,
    );
    const owners = [season, season.fixture, season.fixture.home, season.fixture.home.club];
    const paths = owners.flatMap(({ spreadsheets }) => spreadsheets.flatMap(Object.values));
    expect(await Promise.all(paths.map((path) => statusOf(path)))).toEqual(Array(14).fill(200));

    const { headers } = await get(file('table'));
    expect(headers.get('content-disposition')).toContain(
      `filename*=UTF-8''${encodeURIComponent('élan-lettres-言葉-season-1-table.csv')}`,
    );
    expect(await statusOf(file('table'), stranger, { 'if-none-match': headers.get('etag') })).toBe(304);
    for (const path of [
      file('table', 'pdf'),
      file('nothing'),
      '/files/season-table/none.csv',
      '/files/%00',
    ]) {
      expect(await statusOf(path)).toBe(404);
    }
  });

  it('are kept from outsiders: all of a members-only league, and the players of a members-only club', async () => {
    await organiser.send(
      'mutation ($commandId: ID!, $clubId: ID!) { setClubVisibility(commandId: $commandId, clubId: $clubId, visibility: MEMBERS) { __typename } }',
      { clubId: league.teams[0].club.id },
    );
    const firstPlayer = async (client) => (await rowsOf(file('rosters'), client))[0].Player;
    expect([await firstPlayer(stranger), await firstPlayer(organiser)]).toEqual(['', 'Zoë Müller']);

    await setVisibility(organiser, league.id, 'MEMBERS');
    for (const path of [
      ...['table', 'fixtures', 'results', 'rosters'].map((holds) => file(holds)),
      `/files/fixture-results/${league.fixtureId(1)}.xlsx`,
      `/files/team-roster/${league.teams[0].id}.csv`,
      `/files/club-rosters/${league.teams[0].club.id}.csv`,
    ]) {
      expect([path, await statusOf(path), await statusOf(path, organiser)]).toEqual([path, 404, 200]);
    }
  });
});

describe.each(['csv', 'xlsx'])('a season’s files, as %s', (format) => {
  const KINDS = ['rosters', 'fixtures', 'results', 'table'];
  const file = (holds, seasonId, as = format) => `/files/season-${holds}/${seasonId}.${as}`;
  const contents = (seasonId) => Promise.all(KINDS.map((holds) => linesOf(file(holds, seasonId, 'csv'))));
  let league;

  beforeAll(async () => {
    league = await awkwardLeague(organiser);
    await playFirstRound(league);
    const move = { startsAt: `${YEAR}-04-05T10:00:00Z` };
    await must(organiser, 'rescheduleFixture', { fixtureId: league.fixtureId(5), move });
  });

  it('change nothing when they are imported again', async () => {
    const before = await contents(league.seasonId);
    for (const path of [
      ...KINDS.map((holds) => file(holds, league.seasonId)),
      `/files/fixture-results/${league.fixtureId(1)}.${format}`,
      `/files/team-roster/${league.teams[0].id}.${format}`,
    ]) {
      expect(await importInto(league.seasonId, path)).toEqual({ path, changesNothing: true });
    }
    expect(await contents(league.seasonId)).toEqual(before);
  });

  it('give the same rosters, fixtures, results and table in someone else’s empty season', async () => {
    const other = await server.client().asMember('Otto');
    const copy = await must(
      other,
      'createLeague',
      { name: 'Copy', settings: { boards: 2 } },
      '... on League { currentSeason { id } }',
    );
    const { id } = copy.currentSeason;
    // Each format takes one of the two orders.
    const rest = format === 'csv' ? ['fixtures', 'results'] : ['results', 'fixtures'];
    for (const holds of ['rosters', ...rest]) {
      const path = file(holds, league.seasonId);
      expect(await importInto(id, path, other)).toEqual({ path, changesNothing: false });
    }
    const [rosters, fixtures, results, table] = await contents(league.seasonId);
    // A forfeit that came in the fixtures has its boards already, with nobody seated.
    const unseated = results.map((line) => line.replace(/(?<=Wxyzaerds,).*(?=,,,away,home$)/, ','));
    expect(await contents(id)).toEqual([rosters, fixtures, format === 'csv' ? unseated : results, table]);
  });
});

describe('a game’s scoresheet', () => {
  const guests = (count) => Promise.all(Array.from({ length: count }, () => server.client().asGuest()));

  it('has each hand of Wxyzaerds, with a running total', async () => {
    const game = await startFriendly([organiser], {
      wxyzaerds: { hands: 2, diceSet: loadedDice('CATDOGPEN') },
    });
    for (const text of ['CAT', 'DOG']) {
      await game.send(organiser, 'rollDice');
      await game.send(organiser, 'submitHand', { layout: { text } });
    }
    const [first, second] = (await game.read()).view.sheet.map(({ points }) => points);
    expect(await rowsOf(`/files/game-scoresheet/${game.id}.csv`)).toMatchObject([
      { Hand: '1', Name: 'Olive', Words: 'CAT', Points: `${first}`, Total: `${first}` },
      { Hand: '2', Name: 'Olive', Words: 'DOG', Points: `${second}`, Total: `${first + second}` },
    ]);
  });

  it('of a league board changes nothing in its own season, and brings its result to another', async () => {
    const [A1, B1] = await Promise.all(['Al', 'Bo'].map((name) => server.client().asMember(name)));
    const league = await setUpLeague({ organiser, A1, B1 }, 'AB', { boards: 1 });
    await league.start();
    const [board] = (await league.seat(1)).boards;
    await league.lose(board, 'A1');
    await league.fixture(1, { status: 'FINISHED' });
    const path = `/files/game-scoresheet/${board.game.id}.csv`;
    expect(await importInto(league.seasonId, path)).toEqual({ path, changesNothing: true });

    const copy = await setUpLeague({ organiser }, 'AB', { boards: 1 });
    expect(await importInto(copy.seasonId, path)).toEqual({ path, changesNothing: false });
    await copy.fixture(1, { status: 'FINISHED' });
    const tableOf = ({ seasonId }) => linesOf(`/files/season-table/${seasonId}.csv`);
    expect(await tableOf(copy)).toEqual(await tableOf(league));
  });

  it('has a Wordplay puzzle only once its round has ended, even for whoever set it', async () => {
    const players = await guests(3);
    const game = await startFriendly(players, { wordplay: {} });
    const [setter] = await game.order();
    const path = `/files/game-scoresheet/${game.id}.csv`;
    await game.send(setter, 'setPuzzle', { category: 'Countries', text: 'Peru' });
    expect(await linesOf(path, setter)).toEqual(['Puzzle,Set by,Category,Answer,Name,Points,Note']);

    for (const guesser of players.filter((player) => player !== setter)) await game.send(guesser, 'resign');
    const row = { Puzzle: 'Round 1', Category: 'Countries', Answer: 'PERU', Note: 'Left unfinished' };
    expect(await rowsOf(path)).toMatchObject([row, row]);
  });
});

describe('calendar feeds', () => {
  let league, member;

  beforeAll(async () => {
    league = await awkwardLeague(organiser);
    member = await server.client().asMember('Mia');
    await must(member, 'joinTeam', { token: league.teams[0].invitations.playerToken });
  });

  const feedOf = async (client, owner) =>
    (await client.query(`{ owner: ${owner} { calendarFeed { path isSecret } } }`)).owner.calendarFeed;
  const ofLeague = (client) => feedOf(client, `league(address: "${league.address}")`);
  const ofTeam = (client) => feedOf(client, `team(id: "${league.teams[0].id}")`);

  async function eventsIn({ path }) {
    const [, ...events] = (await textOf(path)).replaceAll('\r\n ', '').split('BEGIN:VEVENT\r\n');
    return events.map((event) =>
      Object.fromEntries([...event.matchAll(/^([A-Z]+)[^:]*:(.*)/gm)].map((m) => m.slice(1))),
    );
  }

  it('are written as RFC 5545 asks', async () => {
    const feed = await ofLeague(stranger);
    const text = await textOf(feed.path);
    expect(text).toMatch(/^BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:[^]*\r\nEND:VCALENDAR\r\n$/);
    expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75 || line.includes('\n'))).toEqual(
      [],
    );
    expect(text).toContain('NAME:Élan\\; "Lettres"\\, \\\\ 言葉 fixtures\r\n');

    const events = await eventsIn(feed);
    expect(new Set(events.map(({ UID }) => UID)).size).toBe(6);
    expect(events[0]).toMatchObject({
      SUMMARY: '=1+1 v <b>Owls & Co',
      DTSTAMP: expect.stringMatching(/^\d{8}T\d{6}Z$/),
      DTSTART: `${YEAR}0320T193000Z`,
      DTEND: `${YEAR}0320T223000Z`,
      LOCATION: '=The Inn\\, Café',
      STATUS: 'CONFIRMED',
      URL: `${stranger.url}/leagues/${league.address}/seasons/1/fixtures/1`,
    });
    expect(events[5].DTSTART).toBe(`${YEAR}0403T183000Z`);
  });

  it('give a team and its members their fixtures and duties, and a Moderator theirs', async () => {
    const { season } = await stranger.query(
      `{ season(id: "${league.seasonId}") { rota { team { id } duties } } }`,
    );
    const { duties } = season.rota.find(({ team }) => team.id === league.teams[0].id);
    expect(duties).toBeGreaterThan(0);
    const uids = async (feed) => (await eventsIn(feed)).map(({ UID }) => UID.split('-')[0]).sort();
    const expected = [...Array(duties).fill('duty'), 'fixture', 'fixture', 'fixture'];
    expect(await uids(await ofTeam(stranger))).toEqual(expected);
    expect(await uids(await feedOf(member, 'viewer'))).toEqual(expected);
    expect(await eventsIn(await feedOf(organiser, 'viewer'))).toContainEqual(
      expect.objectContaining({ SUMMARY: 'Moderate: =1+1 v <b>Owls & Co', STATUS: 'CONFIRMED' }),
    );
  });

  it('keep an entry’s id, and raise its sequence, as it is moved, postponed and cancelled', async () => {
    const feed = await ofLeague(stranger);
    const fixtureId = league.fixtureId(6);
    const entry = async () =>
      (await eventsIn(feed)).find(({ UID }) => UID === `fixture-${fixtureId}@spellkeeper`);
    let before = await entry();
    async function expectChange(change) {
      const after = await entry();
      expect(after).toMatchObject(change);
      expect(Number(after.SEQUENCE)).toBeGreaterThan(Number(before.SEQUENCE));
      before = after;
    }
    const move = (startsAt) => must(organiser, 'rescheduleFixture', { fixtureId, move: { startsAt } });

    await move(`${YEAR}-04-05T10:00:00Z`);
    await expectChange({ DTSTART: `${YEAR}0405T100000Z`, STATUS: 'CONFIRMED' });
    await move(null);
    await expectChange({ STATUS: 'CANCELLED', SUMMARY: expect.stringMatching(/^Postponed: /) });
    await move(`${YEAR}-04-06T10:00:00Z`);
    await expectChange({ DTSTART: `${YEAR}0406T100000Z`, STATUS: 'CONFIRMED' });
    await must(organiser, 'returnSeasonToSetUp', { seasonId: league.seasonId });
    await expectChange({ STATUS: 'CANCELLED', SUMMARY: expect.stringMatching(/^Cancelled: /) });
  });

  it('need a key for a person or a members-only league, which is renewed, and lost with membership', async () => {
    const open = await ofLeague(member);
    await setVisibility(organiser, league.id, 'UNLISTED');
    const counts = [open, await ofTeam(member), await ofTeam(stranger)].map(eventsIn);
    expect((await Promise.all(counts)).map(({ length }) => length > 0)).toEqual([true, true, false]);
    await setVisibility(organiser, league.id, 'MEMBERS');
    const [secret, own] = [await ofLeague(member), await feedOf(member, 'viewer')];
    expect([open.isSecret, secret.isSecret, own.isSecret]).toEqual([false, true, true]);
    const [ownPath] = own.path.split('?');
    const withLeagueKey = `${ownPath}?${secret.path.split('?')[1]}`;
    const statuses = (...paths) => Promise.all(paths.map((path) => statusOf(path)));
    expect(await statuses(secret.path, own.path)).toEqual([200, 200]);
    expect(await statuses(open.path, ownPath, withLeagueKey, `${ownPath}?key=é`)).toEqual([
      404, 404, 404, 404,
    ]);
    expect(await eventsIn(await ofTeam(stranger))).toEqual([]);

    const renew = () =>
      member.send('mutation ($commandId: ID!) { renewCalendarFeeds(commandId: $commandId) { __typename } }', {
        commandId: 'renewal',
      });
    await renew();
    const renewed = await ofLeague(member);
    await renew();
    expect(await statuses(secret.path, own.path, renewed.path)).toEqual([404, 404, 200]);

    await member.send(
      'mutation ($commandId: ID!, $id: ID!) { leaveTeam(commandId: $commandId, teamId: $id) { __typename } }',
      {
        id: league.teams[0].id,
      },
    );
    expect(await statuses(renewed.path)).toEqual([404]);
  });

  it('are whole, as sheets are, for a season long enough to be written in another thread', async () => {
    const teams = [...'ABCDEFGHIJKLMNO'].map((name) => ({ name }));
    const { id, currentSeason } = await must(
      organiser,
      'createLeague',
      { name: 'Long', teams },
      '... on League { id currentSeason { id } }',
    );
    await must(organiser, 'setCalendar', { seasonId: currentSeason.id, calendar: CALENDAR });
    await must(organiser, 'startSeason', { seasonId: currentSeason.id });
    expect(await eventsIn({ path: `/files/league-calendar/${id}.ics` })).toHaveLength(105);
    const sheet = `/files/season-fixtures/${currentSeason.id}`;
    expect(await rowsOf(`${sheet}.csv`)).toHaveLength(105);
    expect(await statusOf(`${sheet}.xlsx`)).toBe(200);
  });
});

describe('the embedded table', () => {
  it('may be framed when nothing else may, keeps names as text, and is never of a members-only league', async () => {
    const league = await awkwardLeague(organiser);
    const path = `/embed/${league.address}`;
    const policyOf = async (path) => (await get(path)).headers.get('content-security-policy');
    expect(await policyOf(path)).not.toContain('frame-ancestors');
    expect(await policyOf('/graphql')).toContain("frame-ancestors 'none'");
    expect(await textOf(path)).toContain('>&lt;b&gt;Owls &amp; Co<');
    expect(await statusOf(`${path}?season=2`)).toBe(404);

    await setVisibility(organiser, league.id, 'MEMBERS');
    expect(await statusOf(path, organiser)).toBe(404);
  });

  it('shows a knockout as its bracket, with who goes through', async () => {
    const cup = await setUpLeague({ organiser }, 'A<C', { boards: 1, stages: [{ format: 'KNOCKOUT' }] });
    const { season } = await organiser.query(`{ season(id: "${cup.seasonId}") { league { address } } }`);
    const shown = async () =>
      /<\/h1>(.*)<a /s
        .exec(await textOf(`/embed/${season.league.address}`))[1]
        .replace(/(<[^>]+>|\n)+/g, ' ')
        .trim();
    expect(await shown()).toBe('There is nothing to show until the season starts.');
    await cup.start();
    const { id: fixtureId } = await cup.fixture(1, { status: 'AWAITING_LINE_UPS' });
    expect(await shown()).toBe('Semi-finals A ✓ Bye &lt; C Final A To be decided');
    await must(organiser, 'recordFixtureMishap', { fixtureId, mishap: { forfeit: { absent: ['AWAY'] } } });
    await eventually(async () => expect(await shown()).toBe('Semi-finals A ✓ Bye &lt; ✓ 1 C 0 Final A &lt;'));
  });
});
