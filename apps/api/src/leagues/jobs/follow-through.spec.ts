import { setTimeout as sleep } from 'node:timers/promises';
import { commitTo } from '@spellkeeper/chance';
import { Database } from '@spellkeeper/database';
import { Ledger, Projections } from '@spellkeeper/ledger';
import { Queue } from 'bullmq';
import { JobQueue } from '../../jobs/job-queue';
import { eventually } from '../../testing/eventually';
import { ignoreOutages } from '../../testing/ignore-outages';
import { startTestServer } from '../../testing/test-server';
import { must, send, setUpLeague, signUp } from '../testing/league-script';
import { expectEverythingOnce, playTiedSeason, TIED_CAST } from '../testing/tied-season';

let server, cast;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), TIED_CAST);
});
afterAll(() => server.close());

async function withQueue(name, use) {
  const queue = new Queue(name, { connection: { ...server.running.get(Database).connection, max: 1 } });
  try {
    return await use(queue);
  } finally {
    await queue.close();
  }
}

/** Lets the cause happen, and returns once its job is in the queue, where nothing will take it. */
function withEffectHeld(cause) {
  return withQueue('sequels', async (queue) => {
    await queue.pause();
    await cause();
    await eventually(async () =>
      expect(await server.running.get(JobQueue).lags()).toContainEqual({
        name: 'leagues',
        events: 0,
        seconds: 0,
      }),
    );
    expect(await queue.count()).toBeGreaterThan(0);
  });
}

describe('a season with a tie for the title', () => {
  let league;
  beforeAll(async () => {
    ignoreOutages(server);
    league = await playTiedSeason(cast, (cause) => cause());
  });
  afterAll(() => jest.restoreAllMocks());

  it('gets its play-off fixture, with a neutral Moderator, untouched by anyone', async () => {
    expect(await league.fixture(4)).toMatchObject({
      isPlayOff: true,
      round: { name: 'Play-off' },
      home: { name: 'A' },
      away: { name: 'B' },
      duty: { team: { name: 'C' }, moderator: { name: 'C1' } },
    });
    const senders = await server.running.get(Database).prisma.event.findMany({
      where: { type: { in: ['PlayOffCalled', 'ModeratorAssigned', 'RoundOpened', 'SeasonEnded'] } },
      distinct: 'sender',
      select: { sender: true },
    });
    expect(senders).toEqual([{ sender: 'system' }]);
    await expectEverythingOnce(league);
  });

  it('settles a level fixture that needs a winner on a play-off board of three hands', async () => {
    const { outcome, boardPoints, boards } = await league.fixture(4);
    expect({ outcome, boardPoints }).toMatchObject({
      outcome: { winner: 'AWAY', byPlayOffBoard: true },
      boardPoints: { home: 1, away: 1 },
    });
    const query = 'query ($id: ID!) { game(id: $id) { view { ... on WxyzaerdsView { options } } } }';
    const options = async ({ game }) => (await cast.A1.query(query, game)).game.view.options;
    expect(await options(boards[0])).toMatchObject({ hands: 27, moderated: true });
    expect(await options(boards[2])).toMatchObject({ hands: 3, moderated: true, ties: 'play-off' });
  });

  it('explains its table, its champion and its lots', async () => {
    const { table, rounds, conclusion, stage, rota } = await league.read();
    const { lots, playOffs } = stage;
    expect(table).toMatchObject([
      {
        rank: 1,
        team: { name: 'B' },
        matchPoints: 3,
        decides: 'TITLE',
        lead: { step: 'PLAY_OFF' },
        form: [{ verdict: 'WON' }, { verdict: 'DRAWN' }],
      },
      { rank: 2, team: { name: 'A' }, lead: { explanation: 'Ahead on match points, 3 to 0.' } },
      { rank: 3, team: { name: 'C' }, lead: null },
    ]);
    expect(rounds[2].table.map(({ rank }) => rank)).toEqual([1, 1, 3]);
    expect(conclusion).toBe('B won the title on play-off match points, 2 to 0.');
    expect(playOffs).toEqual([
      { decides: 'TITLE', teams: [{ name: 'A' }, { name: 'B' }], fixtures: [{ number: 4 }] },
    ]);
    expect(rota.map(({ duties }) => duties)).toEqual([1, 1, 2]);
    expect(commitTo(lots.seed)).toBe(lots.commitment);
  });

  it('reads the same after a rebuild', async () => {
    const before = await league.read();
    await server.running.get(Projections).rebuild();
    expect(await league.read()).toEqual(before);
  });

  it('gains nothing when all its jobs are run again', async () => {
    const sequelsDone = () =>
      withQueue('sequels', (queue) =>
        eventually(async () =>
          expect(await queue.getJobCountByTypes('waiting', 'active', 'delayed')).toBe(0),
        ),
      );
    await sequelsDone();
    const head = await server.running.get(Ledger).head();
    await server.running.get(JobQueue).recreateJobs();
    await sequelsDone();
    // An outage is still put on record, by no job.
    const where = { position: { gt: head }, commandName: { not: 'RecordOutage' } };
    expect(await server.running.get(Database).prisma.event.findMany({ where })).toEqual([]);
  });

  it('is followed by a season with the same teams and settings, once', async () => {
    const next = await must(
      cast.organiser,
      'addSeason',
      { leagueId: league.id },
      '... on Season { name status teams { name } settings { boards } }',
    );
    expect(next).toEqual({
      name: 'Season 2',
      status: 'SETTING_UP',
      teams: [...'BAC'].map((name) => ({ name })),
      settings: { boards: 2 },
    });
    expect(await send(cast.organiser, 'addSeason', { leagueId: league.id })).toMatchObject({
      code: 'season-not-ended',
    });
  });
});

describe('the rota and both play-offs happen exactly once', () => {
  it('when the server is stopped between cause and effect', async () => {
    const league = await playTiedSeason(cast, async (cause) => {
      await withEffectHeld(cause);
      await server.stop();
      await server.startAgain();
      await withQueue('sequels', (queue) => queue.resume());
    });
    await expectEverythingOnce(league);
  }, 180_000);

  it('when the queue is emptied, and its jobs are made again from the ledger', async () => {
    const league = await playTiedSeason(cast, async (cause) => {
      await withEffectHeld(cause);
      await withQueue('sequels', async (queue) => {
        await queue.drain();
        await queue.resume();
      });
      await server.running.get(JobQueue).recreateJobs();
    });
    await expectEverythingOnce(league);
  }, 180_000);
});

it('closes line-ups by a job that is set for their deadline, and set again after downtime', async () => {
  const league = await setUpLeague(cast, 'AB', { boards: 1, lineUpWindowSeconds: 3_600 });
  await league.start();
  const { id } = await league.fixture(1, { status: 'AWAITING_LINE_UPS' });
  async function deadline() {
    const { fixture } = await league.read(cast.A1, 'fixture(number: 1) { lineUps { deadline } }');
    return Date.parse(fixture.lineUps[0].deadline);
  }
  const first = await deadline();
  await server.stop();
  // Long enough to count as an outage.
  await sleep(2_600);
  await server.startAgain();
  await eventually(async () => expect(await deadline()).toBeGreaterThanOrEqual(first + 2_600));
  await withQueue('clocks', (queue) =>
    eventually(async () => {
      const moved = await deadline();
      const jobs = (await queue.getDelayed()).filter(({ data }) => data.data?.id === id);
      expect(jobs.map(({ data }) => data.at)).toEqual(expect.arrayContaining([first, moved]));
      const job = jobs.find(({ data }) => data.at === moved);
      // The hour passes.
      await job.updateData({ ...job.data, at: null });
      await job.promote();
    }),
  );
  await league.fixture(1, { boards: [{ homePlayers: [{ name: 'A1' }], awayPlayers: [{ name: 'B1' }] }] });
});
