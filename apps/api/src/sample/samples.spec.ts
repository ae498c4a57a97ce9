import { CommandBus } from '@nestjs/cqrs';
import { MOST_A_SIDE, MOST_BOARDS, MOST_IN_ROUND_ROBIN } from '@spellkeeper/competition';
import { must, send } from '../leagues/testing/league-script';
import { SYSTEM } from '../policy/actor';
import { eventually } from '../testing/eventually';
import { startTestServer } from '../testing/test-server';
import { CreateSample } from './create-sample';
import { sampleTeams } from './sample-teams';
import { DEMO, Samples } from './samples';

it('invents different names for the largest sample’s teams and bots', () => {
  const teams = sampleTeams(MOST_IN_ROUND_ROBIN, MOST_BOARDS * MOST_A_SIDE);
  const names = teams.flatMap(({ name, bots }) => [name, ...bots]);
  expect(new Set(names).size).toBe(names.length);
});

describe('the demo', () => {
  let server, member, demo;

  const SAMPLES = `{ leagues(sample: true) { nodes { id address isSample isHidden currentSeason { id status settings { drawsAllowed }
    teams { id isSample roster { isBot } } fixture(number: 1) { id boards { game { id status } } } } } } }`;
  const samples = async (client) => (await client.query(SAMPLES)).leagues.nodes;

  beforeAll(async () => {
    server = await startTestServer({ botPauseMs: 2_000 });
    member = await server.client().asMember('Member');
    // As a start that was killed half way leaves it: created, but not started.
    const sending = { actor: SYSTEM, commandId: 'cut-short' };
    await server.running
      .get(CommandBus)
      .execute(new CreateSample(sending, 'demo', { type: 'CreateSample', ...DEMO, seed: '' }));
    await server.stop();
    await server.startAgain({ demo: true });
    await server.running.get(Samples).loadDemo();
    [demo] = await eventually(async () => {
      const found = await samples(member);
      expect(found[0].currentSeason.fixture.boards[0].game.status).toBe('PLAYING');
      return found;
    });
  });
  afterAll(() => server.close());

  it('is loaded once, marked as a sample, and played by bots', async () => {
    expect(await samples(member)).toMatchObject([
      { isSample: true, currentSeason: { status: 'RUNNING', settings: { drawsAllowed: false } } },
    ]);
    const { teams } = demo.currentSeason;
    expect(teams.map(({ isSample, roster }) => isSample && roster.every(({ isBot }) => isBot))).toEqual(
      Array(8).fill(true),
    );
  });

  it('keeps its teams out of real leagues', async () => {
    const { currentSeason } = await must(
      member,
      'createLeague',
      { name: 'Real' },
      '... on League { currentSeason { id } }',
    );
    const entry = { seasonId: currentSeason.id, teamId: demo.currentSeason.teams[0].id };
    expect(await send(member, 'enterTeam', entry)).toMatchObject({ code: 'sample-team' });
  });

  it('can be hidden and shown again, by an administrator alone', async () => {
    const administrator = await server.client().asMember('Administrator');
    const token = new URL(server.running.setupLink).searchParams.get('token');
    await administrator.send(
      'mutation ($token: String!) { claimAdministrator(token: $token) { __typename } }',
      { token },
    );
    const hide = (client, hidden) => send(client, 'setLeagueHidden', { leagueId: demo.id, hidden });
    expect(await hide(member, true)).toMatchObject({ code: 'forbidden' });
    expect(await hide(administrator, true)).toEqual({});

    const { id, teams, fixture } = demo.currentSeason;
    expect(await samples(member)).toEqual([]);
    expect(
      await member.query(`{ league(address: "${demo.address}") { id } season(id: "${id}") { id } fixture(id: "${fixture.id}") { id }
        team(id: "${teams[0].id}") { fixtures { nodes { id } } } game(id: "${fixture.boards[0].game.id}") { board { id } } }`),
    ).toEqual({
      league: null,
      season: null,
      fixture: null,
      team: { fixtures: { nodes: [] } },
      game: null,
    });
    expect(await samples(administrator)).toMatchObject([{ isHidden: true }]);

    await hide(administrator, false);
    expect(await samples(member)).toHaveLength(1);
  });
});

describe('a demo whose season has ended', () => {
  let server;
  beforeAll(async () => {
    server = await startTestServer();
  });
  afterAll(() => server.close());

  it('gets another, with other dice, when any visitor asks', async () => {
    const samples = server.running.get(Samples);
    const plan = { name: 'Small', teams: 2, boardGroups: [{ boards: 1, length: 1 }], seed: '' };
    const seedOfFirstGame = async (season) => {
      await samples.untilEnded(season, () => undefined);
      const [game] = (await samples.record(season)).games;
      const { gameRecord } = await server
        .client()
        .query(`{ gameRecord(game: "${game}") { ... on SignedFile { text } } }`);
      return JSON.parse(gameRecord.text).seed;
    };
    const first = await seedOfFirstGame(await samples.begin('demo', plan));

    const visitor = server.client();
    const playAgain = (id: string) =>
      visitor.send(`mutation { playSampleAgain(leagueId: "${id}") { ... on Refusal { code } } }`);
    expect(await visitor.query('{ league(address: "small") { canPlayAgain } }')).toEqual({
      league: { canPlayAgain: true },
    });
    const real = await must(
      await server.client().asMember('Ann'),
      'createLeague',
      { name: 'Real' },
      '... on League { id }',
    );
    expect(await playAgain(real.id)).toEqual({ code: 'not-the-demo' });
    expect(await Promise.all([playAgain('demo'), playAgain('demo')])).toEqual([{}, {}]);
    const { league } = await server
      .client()
      .query('{ league(address: "small") { currentSeason { id number } } }');
    expect(league.currentSeason.number).toBe(2);
    expect(await seedOfFirstGame(league.currentSeason.id)).not.toBe(first);
  });
});
