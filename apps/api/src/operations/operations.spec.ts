import { once } from 'node:events';
import { request } from 'node:http';
import { Database } from '@spellkeeper/database';
import { Ledger } from '@spellkeeper/ledger';
import { symbols } from 'pino';
import WebSocket from 'ws';
import { JobQueue } from '../jobs/job-queue';
import { JobStore } from '../jobs/job-store';
import { log } from '../server/log';
import { eventually } from '../testing/eventually';
import { createFriendly, gameMutation, startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { MOST_OPEN_REQUESTS, MOST_WAITING_COMMANDS } from './capacity';
import { Traffic } from './traffic';

let server, ida, ann, logged;
const get = (path, headers = {}) => fetch(server.running.url + path, { headers });
const sql = (text) => server.running.get(Database).pool.query(text);
const operations = async (fields, client = ida) =>
  (await client.query(`{ viewer { operations { ${fields} } } }`)).viewer.operations;
const act = (client, mutation) =>
  client.send(`mutation { ${mutation} { __typename ... on Refusal { code } } }`);

beforeAll(async () => {
  process.env.METRICS_TOKEN = 'for-prometheus';
  server = await startTestServer();
  [ida, ann] = [await server.client().asMember('Ida'), await server.client().asMember('Ann')];
  const token = new URL(server.running.setupLink).searchParams.get('token');
  await act(ida, `claimAdministrator(token: "${token}")`);
});
beforeEach(() => {
  logged = [];
  jest.spyOn(log[symbols.streamSym], 'write').mockImplementation((line) => logged.push(JSON.parse(line)));
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => {
  delete process.env.METRICS_TOKEN;
  return server.close();
});

describe('an administrator', () => {
  it('is the only one to see or do any of this', async () => {
    expect(await operations('events', ann)).toBeNull();
    for (const mutation of ['rebuildReadModels', 'retryJob(job: "any")'])
      expect(await act(ann, mutation)).toMatchObject({ code: 'forbidden' });
  });

  it('sees a projection fall behind, and catch up', async () => {
    const lag = async () =>
      (await operations('projections { name events }')).projections.find(({ name }) => name === 'games');
    await sql(`ALTER TABLE "Game" RENAME TO "Away"`);
    await createFriendly(ann);
    expect((await lag()).events).toBeGreaterThan(0);
    await sql(`ALTER TABLE "Away" RENAME TO "Game"`);
    await eventually(async () => expect((await lag()).events).toBe(0));
  });

  it('sees a failing job, and can end its wait', async () => {
    const work = { name: 'sulk', queue: 'sequels' };
    const handler = jest.fn(() => Promise.reject(new Error('Not now.\nIts arguments were secret.')));
    server.running.get(JobQueue).handle(work, handler);
    const store = server.running.get(JobStore);
    await store.add([{ id: 'sulk-1', type: work, data: null, at: null }]);
    await eventually(async () =>
      (await store.find('sequels', 'sulk-1'))
        .changeDelay(3_600_000)
        .then(() => expect(handler).toHaveBeenCalled()),
    );
    expect(await operations('failingJobs { id name reason }')).toEqual({
      failingJobs: [{ id: 'sulk-1', name: 'sulk', reason: 'Error: Not now.' }],
    });

    handler.mockResolvedValue();
    await act(ida, 'retryJob(job: "sulk-1")');
    await eventually(async () => expect(await operations('failingJobs { id }')).toEqual({ failingJobs: [] }));
  });

  it('rebuilds the read models while a game goes on', async () => {
    const game = await startFriendly([ida, ann]);
    const stored = async () => (await sql(`SELECT "status" FROM "Game" WHERE "id" = '${game.id}'`)).rows;
    await eventually(async () => expect(await stored()).toEqual([{ status: 'playing' }]));
    await sql(`DELETE FROM "Game"`);
    const begun = await ida.send('mutation { rebuildReadModels { ... on Operations { rebuildProgress } } }');
    expect(begun.rebuildProgress).not.toBeNull();
    await game.send((await game.order())[0], 'rollDice');
    await eventually(async () =>
      expect(await operations('rebuildProgress')).toEqual({ rebuildProgress: null }),
    );
    expect(await stored()).toEqual([{ status: 'playing' }]);
  });
});

it('gives its metrics only for the token', async () => {
  expect((await get('/metrics')).status).toBe(401);
  expect((await get('/metrics', { authorization: 'Bearer guess' })).status).toBe(401);
  const text = await (await get('/metrics', { authorization: 'Bearer for-prometheus' })).text();
  expect(text).toContain(`spellkeeper_events ${await server.running.get(Ledger).head()}\n`);
  expect(text).toMatch(/^spellkeeper_jobs\{queue="clocks",state="delayed"\} \d+$/m);
  expect(text).toMatch(/^spellkeeper_request_seconds_count\{status="200"\} [1-9]/m);
});

it('gives a failure the id of its request, in the reply and in the log', async () => {
  await sql(`ALTER TABLE "Name" RENAME TO "Away"`);
  const response = await ann.post('/graphql', { query: '{ viewer { player { name } } }' });
  await sql(`ALTER TABLE "Away" RENAME TO "Name"`);
  const requestId = response.headers.get('x-request-id');
  expect((await response.json()).errors[0].extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR', requestId });
  expect(logged).toContainEqual(expect.objectContaining({ requestId, err: expect.anything() }));
});

describe('with no room', () => {
  it('refuses a command without deciding it, and takes it when it is sent again', async () => {
    const game = await startFriendly([ida, ann]);
    const [mover] = await game.order();
    const roll = { commandId: 'roll', game: game.id, step: (await game.read()).step };
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const stream = { name: 'held', events: {}, initial: null, evolve: () => null };
    const waiting = Array.from({ length: MOST_WAITING_COMMANDS }, (_, id) =>
      server.running
        .get(Ledger)
        .execute({ id: 'wait', name: 'Wait', sender: 'test' }, stream, `${id % 50}`, async () => {
          throw await held;
        }),
    );
    const { errors } = await mover.request(gameMutation('rollDice'), roll);
    expect(errors[0].extensions.code).toBe('OVERLOADED');
    release(new Error('Released.'));
    await Promise.allSettled(waiting);
    expect(await mover.send(gameMutation('rollDice'), roll)).toMatchObject({
      events: [{ type: 'DiceRolled' }],
    });
  });

  it('drops a socket that asks for more than it reads', async () => {
    const socket = new WebSocket(
      `${server.running.url.replace('http', 'ws')}/graphql`,
      'graphql-transport-ws',
    );
    await once(
      socket.on('error', () => undefined),
      'open',
    );
    socket.send(JSON.stringify({ type: 'connection_init' }));
    await once(socket, 'message');
    socket.pause();
    const ping = JSON.stringify({ type: 'ping', payload: { padding: 'x'.repeat(200_000) } });
    const sent = () => new Promise((resolve) => socket.send(ping, (error) => resolve(!error)));
    let pings = 0;
    while (pings < 500 && (await sent())) await new Promise((resolve) => setImmediate(resolve, pings++));
    expect(pings).toBeLessThan(500);
    await eventually(() => expect(server.running.get(Traffic).sockets).toBe(0));
  });

  it('turns a request away at once, and still answers a probe', async () => {
    const headers = { 'content-type': 'application/json', 'content-length': 10 };
    const unfinished = Array.from({ length: MOST_OPEN_REQUESTS }, () =>
      request(`${server.running.url}/graphql`, { method: 'POST', headers, agent: false }).on(
        'error',
        () => undefined,
      ),
    );
    for (const opened of unfinished) opened.write('{');
    await eventually(() => expect(server.running.get(Traffic).requests).toBe(MOST_OPEN_REQUESTS));
    const refused = await ann.post('/graphql', { query: '{ __typename }' });
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
    expect((await get('/readyz')).status).toBe(200);
    for (const opened of unfinished) opened.destroy();
    await eventually(() => expect(server.running.get(Traffic).requests).toBe(0));
  });
});

it('finishes a request that it has begun before it stops, and says meanwhile that it is not ready', async () => {
  const body = JSON.stringify({ query: '{ __typename }' });
  const headers = { 'content-type': 'application/json', 'content-length': body.length };
  const slow = request(`${server.running.url}/graphql`, { method: 'POST', headers });
  const answered = new Promise((resolve) => slow.on('response', resolve));
  slow.write(body.slice(0, 1));
  await eventually(() => expect(server.running.get(Traffic).requests).toBe(1));
  const stopped = server.running.close();
  expect(await (await get('/readyz')).json()).toEqual({ status: 'stopping' });
  slow.end(body.slice(1));
  expect((await answered).statusCode).toBe(200);
  await stopped;
});
