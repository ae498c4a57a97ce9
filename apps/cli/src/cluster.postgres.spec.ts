import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  eventually,
  expectEverythingOnce,
  playTiedSeason,
  signUp,
  startFriendly,
  TIED_CAST,
} from '@spellkeeper/api/testing';
import { startCluster } from './testing/cluster';
import { startRedis } from './testing/redis-server';
import { spellkeeper } from './testing/spellkeeper';

const count = async (game, type) => (await game.types()).filter((one) => one === type).length;

describe.each(['PostgreSQL', 'Redis'])('two sites and two workers, with the jobs on %s', (backend) => {
  let cluster, redis, cast;

  /** Nobody keeps to one site. */
  function sendEveryoneTo(...sites) {
    for (const [place, client] of Object.values(cast).entries()) client.url = sites[place % sites.length].url;
  }

  beforeAll(async () => {
    redis = backend === 'Redis' ? await startRedis() : null;
    cluster = await startCluster({ REDIS_URL: redis?.url ?? '' });
    cast = await signUp(() => new Client(cluster.sites[0].url), TIED_CAST);
  });
  beforeEach(() => sendEveryoneTo(...cluster.sites));
  afterEach(() => Promise.all(Object.values(cast).map((client) => client.close())));
  afterAll(async () => {
    await cluster?.close();
    redis?.stop();
  });

  it('tell a subscriber on one site of a move on the other', async () => {
    expect(cast.A1.url).not.toBe(cast.A2.url);
    const game = await startFriendly([cast.A1, cast.A2]);
    const [mover, other] = await game.order();
    const { version } = await game.read();
    const updates = other.iterate(
      `subscription { gameUpdates(game: "${game.id}", after: ${version}) { events { type } } }`,
    );
    const heard = updates.next();
    await game.send(mover, 'rollDice');
    expect((await heard).value.data.gameUpdates.events).toEqual([{ type: 'DiceRolled' }]);
  });

  it('count wrong passwords together', async () => {
    const statuses = [];
    for (let guess = 0; guess < 11; guess++) {
      const stranger = new Client(cluster.sites[guess % 2].url);
      statuses.push(
        (await stranger.auth('sign-in/email', { email: 'ann@example.org', password: 'a wrong guess' }))
          .status,
      );
    }
    expect(statuses).toEqual([...Array(10).fill(401), 429]);
  });

  it('lose and double nothing in a season, though one of each is killed and the queue is emptied', async () => {
    const { sites, workers } = cluster;
    let struck = 0;
    let timed;
    const league = await playTiedSeason(cast, async (cause) => {
      const mishap = struck++;
      if (mishap === 1)
        timed = await startFriendly([cast.A1, cast.B1], { clock: { per: 'GAME', seconds: 5 } });
      await cause();
      if (mishap === 1) {
        await Promise.all([sites[0].stop('SIGKILL'), workers[0].stop('SIGKILL')]);
        sendEveryoneTo(sites[1]);
      }
      if (redis) expect(await redis.keys()).toBeGreaterThan(0);
      await redis?.empty();
    });
    await expectEverythingOnce(league);
    await eventually(async () => expect(await timed.read()).toMatchObject({ status: 'FINISHED' }));
    expect(await count(timed, 'GameEnded')).toBe(1);

    const verdict = await spellkeeper(['verify', '--json'], { database: cluster.database });
    expect(JSON.parse(verdict.stdout)).toMatchObject({ valid: true });
  }, 180_000);

  if (backend === 'PostgreSQL') {
    it('judge no clock while only workers are running, and stop cleanly when asked', async () => {
      const [, site] = cluster.sites;
      sendEveryoneTo(site);
      const game = await startFriendly([cast.A1, cast.B1], { clock: { per: 'HAND', seconds: 5 } });
      const deadline = Date.parse((await game.read()).turn.deadline);
      expect(await site.stop('SIGTERM')).toMatchObject({ code: 0 });
      await sleep(deadline + 500 - Date.now());
      await site.start();
      await eventually(async () => expect(await count(game, 'ClockRestored')).toBeGreaterThan(0));
      expect(await count(game, 'HandTimedOut')).toBe(0);
      expect(await cluster.workers[1].stop('SIGTERM')).toMatchObject({
        code: 0,
        stderr: expect.stringMatching(/^Starting.*\nStopping\.\n$/),
      });
    });
  }
});
