import { randomUUID } from 'node:crypto';
import { Database } from '@spellkeeper/database';
import { Ledger } from '@spellkeeper/ledger';
import { eventually } from '../testing/eventually';
import { startTestServer } from '../testing/test-server';
import { follow, must, send, setUpLeague, signUp } from './testing/league-script';

let server, cast, organiser;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 B1 C1 D1 Z1');
  ({ organiser } = cast);
});
afterAll(() => server.close());

const names = (list) => list.map(({ name }) => name);
const SEASON = '... on Season { status teams { id name club { name } } }';

describe('creating a league', () => {
  it('gives it a lasting address and a first season on the rulebook’s defaults', async () => {
    const selection = `... on League { id address viewerCanOrganise currentSeason { name status
      settings { boards boardGroups { game playersASide length clock { per seconds } } matchPoints { win draw loss } divisions { stages { tieBreaks } } } } }`;
    const league = await must(organiser, 'createLeague', { name: 'North Downs' }, selection);
    expect(league).toMatchObject({ address: 'north-downs', viewerCanOrganise: true });
    expect(league.currentSeason).toEqual({
      name: 'Season 1',
      status: 'SETTING_UP',
      settings: {
        boards: 4,
        boardGroups: [
          { game: 'wxyzaerds', playersASide: 1, length: 27, clock: { per: 'HAND', seconds: 180 } },
        ],
        matchPoints: { win: 2, draw: 1, loss: 0 },
        divisions: [
          {
            stages: [
              { tieBreaks: ['MATCH_POINTS', 'PLAY_OFF', 'BOARD_POINTS', 'HEAD_TO_HEAD', 'SPREAD', 'LOTS'] },
            ],
          },
        ],
      },
    });
    await must(organiser, 'renameLeague', { leagueId: league.id, name: 'South Downs' });
    expect(
      await server.client().query('{ league(address: "north-downs") { name viewerCanOrganise } }'),
    ).toEqual({
      league: { name: 'South Downs', viewerCanOrganise: false },
    });
  });

  it('happens once for one command id', async () => {
    const command = { commandId: randomUUID(), name: 'Twice', teams: [{ name: 'Owls' }] };
    const create = () => must(cast.A1, 'createLeague', command, '... on League { id }');
    expect(await create()).toEqual(await create());
    expect(
      names((await cast.A1.query('{ viewer { leagues { nodes { name } } } }')).viewer.leagues.nodes),
    ).toEqual(['Twice']);
  });

  it('needs an account', async () => {
    const guest = await server.client().asGuest();
    expect(await send(guest, 'createLeague', { name: 'Mine' })).toMatchObject({ code: 'forbidden' });
  });

  it.each([
    [{ name: ' ' }, 'A league needs a name.'],
    [{ settings: { boards: 0 } }, 'A fixture has from 1 to 20 boards.'],
    [{ settings: { hands: 55 } }, 'A game has from 1 to 54 hands for each player.'],
    [{ settings: { clock: { per: 'HAND', seconds: 1 } } }, 'A clock allows at least 5 seconds.'],
    [{ settings: { options: { shortestWord: 4 } } }, 'The shortest word has either 2 or 3 letters.'],
    [{ settings: { boardGroups: [] } }, 'A fixture has from 1 to 20 boards.'],
    [
      { settings: { boardGroups: [{ wordplay: {}, playersASide: 1 }] } },
      'A board of Wordplay has from 2 to 3 players a side.',
    ],
    [
      { settings: { boardGroups: [{ wordplay: {}, length: 9 }] } },
      'Each player has 1, 2 or 3 turns as Moderator.',
    ],
    [{ settings: { boardGroups: [{ club: 'any' }] } }, 'A board of Wxyzaerds cannot use a club’s own lists.'],
    [{ teams: [{ name: 'Owls' }, { name: ' owls' }] }, 'The season would have two teams called owls.'],
    [
      { teams: Array.from({ length: 1025 }, (_, team) => ({ name: `${team}` })) },
      'A season takes at most 1024 teams.',
    ],
  ])('refuses bad input, and stores nothing: %#', async (input, message) => {
    const head = await server.running.get(Ledger).head();
    const answer = await send(organiser, 'createLeague', {
      name: 'Fine',
      teams: [{ name: 'Fine' }],
      ...input,
    });
    expect(answer.message).toBe(message);
    expect(await server.running.get(Ledger).head()).toBe(head);
  });
});

describe('setting up a season', () => {
  it('enters a list of new teams or one that exists, and removes one', async () => {
    const [elsewhere] = (await (await setUpLeague(cast, 'D')).read()).teams;
    const { seasonId } = await setUpLeague(cast, '');
    const teams = ['Firsts', 'Seconds'].map((name) => ({ name, clubName: 'Hexley' }));
    const entered = await must(organiser, 'enterNewTeams', { seasonId, teams }, SEASON);
    expect(entered.teams).toMatchObject([{ club: { name: 'Hexley' } }, { club: { name: 'Hexley' } }]);
    await must(organiser, 'enterTeam', { seasonId, teamId: elsewhere.id });
    const left = await must(organiser, 'removeEntrant', { seasonId, teamId: entered.teams[0].id }, SEASON);
    expect(names(left.teams)).toEqual(['Seconds', 'D']);
    expect(await send(organiser, 'enterTeam', { seasonId, teamId: 'nobody' })).toMatchObject({
      code: 'no-such-team',
    });
  });

  it('takes the organiser’s own teams into a second league, in the order of the list', async () => {
    const create = (client, teams: object[]) =>
      send(
        client,
        'createLeague',
        { name: 'Again', teams },
        '... on League { currentSeason { teams { id name } } }',
      );
    const [owls] = (await create(cast.organiser, [{ name: 'Owls' }])).currentSeason.teams;
    const again = { name: 'owls', teamId: owls.id };

    const { currentSeason } = await create(cast.organiser, [{ name: 'Bats' }, again, { name: 'Cats' }]);
    expect(currentSeason.teams).toMatchObject([{ name: 'Bats' }, owls, { name: 'Cats' }]);
    expect(await create(cast.organiser, [again, { name: 'Owls' }])).toMatchObject({
      code: 'team-name-repeated',
    });
    expect(await create(cast.A1, [again])).toMatchObject({ code: 'consent-needed' });
  });

  it('enters someone else’s team only with its link for an organiser', async () => {
    const theirs = await setUpLeague(cast, 'AB');
    const teamId = (await theirs.read()).teams[0].id;
    const stranger = await server.client().asMember('Stranger');
    const { currentSeason } = await must(
      stranger,
      'createLeague',
      { name: 'Rival' },
      '... on League { currentSeason { id } }',
    );
    const enter = (invitationToken) =>
      send(stranger, 'enterTeam', { seasonId: currentSeason.id, teamId, invitationToken });
    const { teams } = await theirs.read(
      cast.organiser,
      'teams { invitations { playerToken organiserToken } }',
    );
    const [ofA, ofB] = teams.map(({ invitations }) => invitations);
    for (const token of [undefined, `${teamId}-guess`, ofB.organiserToken, ofA.playerToken, theirs.tokens.A])
      expect(await enter(token)).toMatchObject({ code: 'consent-needed' });
    expect(await send(stranger, 'joinTeam', { token: ofA.organiserToken })).toHaveProperty('code');
    expect(await enter(ofA.organiserToken)).toEqual({});
  });

  it('is for the organiser alone', async () => {
    const league = await setUpLeague(cast, 'AB');
    const variables = {
      seasonId: league.seasonId,
      leagueId: league.id,
      teamId: 'x',
      teams: [],
      settings: {},
      round: 1,
      name: 'x',
    };
    const commands = [
      'renameLeague',
      'addSeason',
      'changeSeasonSettings',
      'enterNewTeams',
      'enterTeam',
      'removeEntrant',
      'startSeason',
      'returnSeasonToSetUp',
      'openRound',
    ] as const;
    for (const name of commands)
      expect(await send(cast.A1, name, variables)).toMatchObject({ code: 'forbidden' });
    expect(await league.read(cast.A1)).toMatchObject({ viewerCanStart: false, viewerCanEnterTeams: false });
    expect(await league.read()).toMatchObject({ viewerCanStart: true, viewerCanEnterTeams: true });
  });

  it('warns of all the teams that nobody has joined in one sentence', async () => {
    const league = await setUpLeague(cast, 'A', { boards: 1 });
    const warningsWith = async (added: string) => {
      const teams = [...added].map((name) => ({ name }));
      await must(organiser, 'enterNewTeams', { seasonId: league.seasonId, teams });
      return (await league.read(organiser, 'preview { warnings }')).preview.warnings;
    };
    expect(await warningsWith('P')).toEqual([expect.stringMatching(/^P has no players yet/)]);
    expect(await warningsWith('QRSTUV')).toEqual([
      expect.stringMatching(/^P, Q, R, S, T and 2 others have no players yet/),
    ]);
  });

  it('previews just what starting then creates', async () => {
    const league = await setUpLeague(cast, 'ABCDZ', { boards: 2 });
    const pairing = 'home { name } away { name }';
    const { preview } = await league.read(
      organiser,
      `preview { obstacle { code } warnings fixtureCount rounds { resting { name } fixtures { ${pairing} moderatorTeam { name } } } }`,
    );
    expect(preview).toMatchObject({
      obstacle: null,
      fixtureCount: 10,
      warnings: Array(5).fill(expect.stringContaining('has 1 of the 2 players')),
    });
    await league.start();
    const { rounds } = await league.read(
      organiser,
      `rounds { resting { name } fixtures { ${pairing} duty { team { name } } } }`,
    );
    const planned = rounds.map(({ resting, fixtures }) => ({
      resting,
      fixtures: fixtures.map(({ duty, ...fixture }) => ({ ...fixture, moderatorTeam: duty.team })),
    }));
    expect(planned).toEqual(preview.rounds);
  });

  it('starts again on new settings until the first game, and cancels the boards that were waiting', async () => {
    const league = await setUpLeague(cast, 'AB', { boards: 1 });
    const { seasonId } = league;
    await league.start();
    const old = await league.seat(1);
    await must(organiser, 'changeSeasonSettings', {
      seasonId,
      settings: { stages: [{ format: 'ROUND_ROBIN', double: true }] },
    });
    const query =
      'query ($id: ID!) { fixture(id: $id) { status round { name } boards { status game { status } } } }';
    await eventually(async () =>
      expect((await organiser.query(query, old)).fixture).toMatchObject({
        status: 'CANCELLED',
        boards: [{ status: 'CANCELLED', game: { status: 'CANCELLED' } }],
      }),
    );

    await league.lose((await league.seat(1)).boards[0], 'A1');
    await league.fixture(1, { boards: [{ status: 'FINISHED' }] });
    await eventually(async () =>
      expect(await league.read()).toMatchObject({ onlyPaceCanChange: true, viewerCanReturnToSetUp: false }),
    );
    expect(
      await send(organiser, 'changeSeasonSettings', { seasonId, settings: { boards: 2 } }),
    ).toMatchObject({ code: 'play-began' });
    await must(organiser, 'changeSeasonSettings', {
      seasonId,
      settings: { hands: 9, boards: null, options: { claims: true } },
    });
  });

  it('says so when an id is not known', async () => {
    const variables = { seasonId: 'x', leagueId: 'x', fixtureId: 'x-1', lineUpId: 'x', boards: [] };
    const refusals = (['addSeason', 'startSeason', 'closeLineUps', 'handInLineUp'] as const).map((name) =>
      send(organiser, name, variables),
    );
    expect((await Promise.all(refusals)).map(({ code }) => code)).toEqual([
      'no-such-league',
      'no-such-season',
      'no-such-fixture',
      'no-such-line-up',
    ]);
    expect(
      await organiser.query('{ league(address: "x") { id } season(id: "x") { id } fixture(id: "x") { id } }'),
    ).toEqual({ league: null, season: null, fixture: null });
  });
});

describe('reading a season', () => {
  it('pages through a team’s fixtures', async () => {
    const league = await setUpLeague(cast, 'ABCD');
    await league.start();
    const { id } = (await league.read()).teams[0];
    const query = `query ($id: ID!, $after: String) { team(id: $id) { seasons { nodes { id } }
      fixtures(first: 2, after: $after) { nodes { round { number } } pageInfo { hasNextPage endCursor } } } }`;
    const { seasons, fixtures: first } = (await organiser.query(query, { id })).team;
    const { fixtures: second } = (await organiser.query(query, { id, after: first.pageInfo.endCursor })).team;
    expect(seasons.nodes).toEqual([{ id: league.seasonId }]);
    expect([...first.nodes, ...second.nodes].map(({ round }) => round.number)).toEqual([1, 2, 3]);
    expect([first, second].map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual([true, false]);
  });

  it('takes about as few queries for 66 fixtures as for 6', async () => {
    async function queriesFor(teams) {
      const league = await setUpLeague(cast, teams, { boards: 1 });
      await league.start();
      await league.fixture(1, { status: 'AWAITING_LINE_UPS' });
      await must(organiser, 'openRound', { seasonId: league.seasonId, round: 2 });
      for (let place = 1; place <= teams.length; place++) await league.seat(place);
      const { prisma } = server.running.get(Database);
      const counts = [];
      // A job that is still running can only add to a count, so the least of a few is the request's own.
      for (let attempt = 0; attempt < 3; attempt++) {
        const spies = ['league', 'season', 'fixture', 'board', 'team', 'name', 'game'].map((table) =>
          jest.spyOn(prisma[table], 'findMany'),
        );
        await league.read();
        counts.push(spies.flatMap((spy) => spy.mock.calls).length);
        jest.restoreAllMocks();
      }
      return Math.min(...counts);
    }
    const [few, many] = [await queriesFor('ABEF'), await queriesFor('ABEFGHIJKLMN')];
    expect(few).toBeGreaterThan(0);
    // A batch can split in two. A query for each team or fixture would add eight at least.
    expect(many).toBeLessThan(few + 5);
  });
});

describe('following a season', () => {
  it('resumes from any position with no gap and no repeat, through its fixtures’ own events', async () => {
    const league = await setUpLeague(cast, 'AB', { boards: 1 });
    const { position: first } = await league.read();
    const seen = [];
    // Hangs up after every update, while the season goes on.
    const watching = (async () => {
      for (let after = first; ;) {
        for await (const { data } of follow(cast.C1, league.seasonId, after, 'champion { name }')) {
          const { position, changes, season } = data.seasonChanged;
          seen.push(...changes);
          after = position;
          if (changes.at(-1).event === 'SeasonEnded') return season;
          break;
        }
      }
    })();
    await league.start();
    await league.lose((await league.seat(1)).boards[0], 'A1');
    expect(await watching).toEqual({ champion: { name: 'B' } });

    const stored = await server.running.get(Database).prisma.event.findMany({
      where: {
        position: { gt: first },
        stream: { contains: league.seasonId },
        NOT: { stream: { startsWith: 'game/' } },
      },
      orderBy: { position: 'asc' },
    });
    expect(seen.map(({ position, event }) => `${position} ${event}`)).toEqual(
      stored.map(({ position, type }) => `${position} ${type}`),
    );
    expect(seen).toContainEqual(
      expect.objectContaining({ event: 'LineUpsClosed', fixtureId: `${league.seasonId}-1` }),
    );
  });

  it('refuses a position that the season has not reached', async () => {
    const { seasonId } = await setUpLeague(cast, 'AB');
    const outcome = await follow(organiser, seasonId, 1e9)
      .next()
      .then(
        ({ value }) => value.errors,
        (errors) => errors,
      );
    expect(outcome).toMatchObject([{ message: expect.stringContaining('"after" must be') }]);
  });
});
