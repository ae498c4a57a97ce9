import { Client, eventually, startFriendly } from '@spellkeeper/api/testing';
import {
  createEmbeddedTestDatabase,
  createTestDatabase,
  emptied,
  scratchFolder,
} from '@spellkeeper/database/testing';
import { startRedis } from './testing/redis-server';
import { launch, spellkeeper } from './testing/spellkeeper';

const path = scratchFolder();
let databases, redis, running;

beforeAll(async () => {
  redis = await startRedis();
  databases = await Promise.all([
    createEmbeddedTestDatabase(),
    emptied(createTestDatabase()),
    emptied(createTestDatabase()),
    emptied(createEmbeddedTestDatabase()),
  ]);
});

afterAll(async () => {
  await kill();
  redis.stop();
  await Promise.all(databases.map(({ drop }) => drop()));
});

function start({ location }): Promise<string> {
  running = launch(['start', '--port', '0', '--site', 'none'], {
    database: location,
    env: { REDIS_URL: redis.url },
  });
  return running.printed(/http:\/\/[\d.]+:\d+(?=\n)/);
}

async function kill() {
  running?.child.kill('SIGKILL');
  await running?.finished;
}

it('moves a club in play from the embedded database to a server, to another on the same Redis, and back', async () => {
  const url = await start(databases[0]);
  const players = await Promise.all([new Client(url).asMember('Ann'), new Client(url).asGuest()]);
  const game = await startFriendly(players, { clock: { per: 'HAND', seconds: 60 } });
  const count = async (wanted) => (await game.types()).filter((type) => type === wanted).length;
  const queues = async () => new Set((await redis.names()).map((name) => name.split(':')[0])).size;

  for (const move of [1, 2, 3]) {
    await game.pass();
    const file = path(`move-${move}`);
    expect(await spellkeeper(['backup', file], { database: databases[move - 1].location })).toMatchObject({
      code: 0,
    });
    await kill();
    expect(await spellkeeper(['restore', file], { database: databases[move].location })).toMatchObject({
      code: 0,
    });
    const moved = await start(databases[move]);
    for (const player of players) player.url = moved;
    expect(await count('SeedRenewed')).toBe(move);
    await eventually(async () => expect((await game.types()).at(-1)).toBe('ClockRestored'));
  }

  // The second server took none of the jobs that the first had left in Redis.
  expect(await queues()).toBe(2);
  await game.send(players[0], 'resign');
  await kill();
  const verdict = await spellkeeper(['verify', '--json'], { database: databases[3].location });
  expect(JSON.parse(verdict.stdout)).toMatchObject({ valid: true, games: 1 });
}, 180_000);
