import { once } from 'node:events';
import { request } from 'node:http';
import { gzipSync } from 'node:zlib';
import { Client, eventually, gameMutation, startFriendly } from '@spellkeeper/api/testing';
import { createTestDatabase } from '@spellkeeper/database/testing';
import WebSocket from 'ws';
import { launch } from './testing/spellkeeper';

const HEAP_MB = 256;
const JSON_TYPE = { 'content-type': 'application/json' };
const STACK = /node_modules|\.[jt]s:\d+|\bat .+ \(|stacktrace/;

let database, server, url, member, stalledBody, silentSocket;

let addresses = 0;
/** As a proxy on this machine would name a caller. Each test has an address of its own. */
const newAddress = () => ({ 'x-forwarded-for': `192.0.2.${++addresses}` });
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

async function post(body, headers = {}, path = '/graphql') {
  const sent = typeof body === 'string' || body instanceof Buffer ? body : JSON.stringify(body);
  const response = await fetch(url + path, {
    method: 'POST',
    headers: { ...JSON_TYPE, ...headers },
    body: sent,
  });
  const text = await response.text();
  expect(text).not.toMatch(STACK);
  return { status: response.status, retryAfter: response.headers.get('retry-after'), ...JSON.parse(text) };
}

/** A request whose body never ends. */
function unfinished(headers, bytes = 10) {
  const options = {
    method: 'POST',
    agent: false,
    headers: { ...JSON_TYPE, 'content-length': bytes, ...headers },
  };
  const opened = request(`${url}/graphql`, options).on('error', () => undefined);
  opened.write('{');
  return Object.assign(opened, { answer: new Promise((resolve) => opened.on('response', resolve)) });
}

async function connect(headers = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', { headers });
  const closed = new Promise((resolve) =>
    socket.on('close', (code, reason) => resolve([code, String(reason)])),
  );
  await once(socket, 'open');
  return Object.assign(
    socket.on('error', () => undefined),
    { closed },
  );
}

/** A socket that is ready for operations. Each gives its first message. */
async function greeted(headers = {}) {
  const socket = await connect(headers);
  socket.send('{"type":"connection_init"}');
  await once(socket, 'message');
  const waiting = [];
  socket.on('message', (text) => {
    const { id, type, payload } = JSON.parse(text);
    waiting[id]?.(type === 'error' ? { errors: payload } : payload);
  });
  const ask = (payload) =>
    new Promise((resolve) => {
      const id = String(waiting.push(resolve) - 1);
      const text = typeof payload === 'string' ? payload : JSON.stringify(payload);
      socket.send(`{"id":"${id}","type":"subscribe","payload":${text}}`);
    });
  return Object.assign(socket, { ask });
}

async function overSocket(payload, headers = {}) {
  const socket = await greeted(headers);
  const reply = await socket.ask(payload);
  socket.terminate();
  expect(JSON.stringify(reply)).not.toMatch(STACK);
  return reply;
}

const newGuest = async () => ({ cookie: (await new Client(url).asGuest()).cookie });
const aliased = (field, count = 50) => times(count, (index) => `a${index}: ${field}`).join(' ');
const TOO_MANY = {
  message: expect.stringMatching(/Try again in/),
  extensions: { code: 'TOO_MANY_REQUESTS', retryAfter: expect.any(Number) },
};

beforeAll(async () => {
  database = await createTestDatabase();
  const env = { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` };
  server = launch(['start', '--port', '0', '--site', 'none'], { database: database.location, env });
  url = await server.printed(/http:\/\/[\d.]+:\d+/);
  member = await new Client(url).asMember('Mia');
  // These two take ten seconds to be dropped, which the other tests use.
  stalledBody = unfinished({});
  silentSocket = await connect();
});
afterAll(async () => {
  server.child.kill('SIGKILL');
  await server.finished;
  await database.drop();
});

describe.each([
  ['HTTP', post],
  ['a WebSocket', overSocket],
])('over %s', (_, ask) => {
  const doubling = (type, last) =>
    times(60, (n) => `fragment F${n} on ${type} { ...F${n + 1} ...F${n + 1} }`).join(' ') +
    ` fragment F60 on ${type} { ${last} }`;
  const entry = (json) =>
    `{"query":${JSON.stringify(gameMutation('scoreAtTable'))},"variables":{"commandId":"c","game":"g","step":1,"entry":${json}}}`;

  it.each([
    ['fragments that double', { query: `{ ...F0 } ${doubling('Query', '__typename')}` }, /limit/],
    [
      'the same within introspection',
      { query: `{ __schema { ...F0 } } ${doubling('__Schema', 'description')}` },
      /fragment reuse/,
    ],
    ['a fragment within itself', { query: '{ ...A } fragment A on Query { ...A }' }, /within itself/],
    ['a long id', { query: `{ game(id: "${'x'.repeat(301)}") { id } }` }, /at most 300 characters/],
    [
      'a long string',
      { query: `{ club(address: "${'x'.repeat(10_001)}") { id } }` },
      /at most 10,000 characters/,
    ],
    ['a long list', entry(JSON.stringify(Array(5_001).fill(0))), /at most 5,000 things/],
    ['deep JSON', entry('['.repeat(100_000) + ']'.repeat(100_000)), /at most 20 deep/],
    [
      'deep JSON in place of a string',
      `{"query":"query ($id: ID!) { game(id: $id) { id } }","variables":{"id":${'['.repeat(100_000) + ']'.repeat(100_000)}}}`,
      /\$id/,
    ],
    [
      'thousands of wrong variables',
      {
        query: 'mutation ($ids: [Int!]!) { readNotices(ids: $ids) { __typename } }',
        variables: { ids: Array(50_000).fill('x') },
      },
      /\$ids/,
    ],
    [
      'thousands of unknown fields',
      {
        query: 'query ($of: StandingsScope) { standings(of: $of) { __typename } }',
        variables: { of: Object.fromEntries(times(15_000, (n) => [`f${n}`, 0])) },
      },
      /is not defined/,
    ],
  ])('refuses %s, in few words', async (__, payload, message) => {
    const reply = JSON.stringify(await ask(payload));
    expect(reply).toMatch(message);
    expect(reply).not.toMatch(/INTERNAL_SERVER_ERROR/);
    expect(reply.length).toBeLessThan(50_000);
  });

  it('takes 4,000 commands a minute from one person, however they are packed, and holds up nobody else', async () => {
    const hall = newAddress();
    const guest = { ...hall, ...(await newGuest()) };
    const fifty = { query: `mutation { ${aliased('changeName(name: "") { __typename }')} }` };
    for (let sent = 0; sent < 4_000; sent += 50) expect(await ask(fifty, guest)).not.toHaveProperty('errors');
    const { errors } = await ask({ query: 'mutation { changeName(name: "Ann") { __typename } }' }, guest);
    expect(errors).toMatchObject([TOO_MANY]);
    expect((await ask({ query: '{ viewer { player { name } } }' }, guest)).data.viewer.player.name).not.toBe(
      'Ann',
    );
    expect(await ask(fifty, { ...hall, ...(await newGuest()) })).not.toHaveProperty('errors');
  });

  it('takes 300 previews and files a minute, from an address where nobody is signed in', async () => {
    const hall = newAddress();
    const fifty = { query: `{ ${aliased('previewCalendar(seasonId: "x") { __typename }')} }` };
    for (let sent = 0; sent < 300; sent += 50) expect(await ask(fifty, hall)).not.toHaveProperty('errors');
    expect((await ask(fifty, hall)).errors[0]).toMatchObject(TOO_MANY);
    const page = await fetch(`${url}/files/table/x.csv`, { headers: { ...hall, accept: 'text/html' } });
    expect([page.status, await page.text()]).toEqual([
      429,
      expect.stringMatching(/^You have asked for too many/),
    ]);
    expect(page.headers.get('refresh')).toMatch(/^\d+$/);
  });
});

describe('a request', () => {
  const small = JSON.stringify({ query: '{ __typename }' });

  it.each([
    ['too large', ' '.repeat(300_000) + small, {}, 413, /too large/],
    [
      'compressed',
      gzipSync(' '.repeat(20_000_000) + small),
      { 'content-encoding': 'gzip' },
      415,
      /not compressed/,
    ],
    ['not JSON', '{"query":', {}, 400, /could not be read/],
    ['a batch', `[${small},${small}]`, {}, 400, /batching disabled/],
    [
      'a subscription',
      { query: 'subscription { gameUpdates(game: "x") { version } }' },
      {},
      400,
      /WebSocket/,
    ],
  ])('that is %s is refused', async (_, body, headers, status, message) => {
    expect(await post(body, headers)).toMatchObject({
      status,
      errors: [{ message: expect.stringMatching(message) }],
    });
  });

  it('that is as large as a file may be is read, two at a time for one person', async () => {
    const cookie = { cookie: member.cookie };
    const query =
      'query ($file: FileInput!) { importPreview(into: { clubId: "x" }, file: $file) { __typename } }';
    const largest = JSON.stringify({
      query,
      variables: { file: { base64: Buffer.alloc(16_000_000).toString('base64') } },
    });
    const sending = times(3, () => unfinished(cookie, largest.length));
    const { statusCode, headers } = await Promise.race(sending.map(({ answer }) => answer));
    expect([statusCode, headers['retry-after']]).toEqual([429, '5']);
    const other = { cookie: (await new Client(url).asMember('Otto')).cookie };
    sending.push(...times(2, () => unfinished(other, largest.length)));
    expect((await Promise.race(sending.slice(3).map(({ answer }) => answer))).statusCode).toBe(503);
    for (const opened of sending) opened.destroy();

    await eventually(async () => {
      const replies = await Promise.all([cookie, cookie, other].map((sender) => post(largest, sender)));
      expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
    });
    expect((await post(largest, await newGuest())).status).toBe(413);
  });
});

describe('one address', () => {
  const nothing = { query: '{ __typename }' };

  it('has room for forty phones that arrive together and each start a game', async () => {
    const hall = { ...newAddress(), origin: url };
    const phone = async () => {
      const signedIn = await fetch(`${url}/api/auth/sign-in/anonymous`, {
        method: 'POST',
        headers: { ...JSON_TYPE, ...hall },
        body: '{}',
      });
      const cookie = signedIn.headers.getSetCookie()[0].split(';')[0];
      const socket = await greeted({ ...hall, cookie });
      const query = 'mutation { createFriendly(commandId: "first", input: { people: 2 }) { __typename } }';
      const replies = await Promise.all([
        socket.ask({ query }),
        ...times(6, () => post(nothing, { ...hall, cookie })),
      ]);
      return { socket, names: replies.map(({ data }) => data.createFriendly?.__typename ?? data.__typename) };
    };
    for (const { socket, names } of await Promise.all(times(40, phone))) {
      expect(names).toEqual(['GameReceipt', ...Array(6).fill('Query')]);
      socket.terminate();
    }
  });

  it('may have 400 requests open, which leaves room for others', async () => {
    const hall = newAddress();
    const open = times(401, () => unfinished(hall));
    const { statusCode, headers } = await Promise.race(open.map(({ answer }) => answer));
    expect([statusCode, headers['retry-after']]).toEqual([429, '1']);
    expect((await post(nothing, newAddress())).status).toBe(200);
    for (const opened of open) opened.destroy();
    await eventually(async () => expect((await post(nothing, hall)).status).toBe(200));
  });

  it('may have 2,000 sockets open', async () => {
    const hall = newAddress();
    const sockets = [];
    while (sockets.length < 2_000) sockets.push(...(await Promise.all(times(200, () => greeted(hall)))));
    await expect(connect(hall)).rejects.toThrow('429');
    for (const socket of sockets) socket.terminate();
    (await eventually(() => connect(hall))).terminate();
  });

  it('may follow 1,000 things on a socket, and 5,000 in all', async () => {
    const hall = newAddress();
    const { id } = await startFriendly([member]);
    const follow = { query: `subscription { gameUpdates(game: "${id}") { version } }` };
    const sockets = await Promise.all(times(6, () => greeted(hall)));
    for (const socket of sockets.slice(1)) {
      const firsts = await Promise.all(times(1_000, () => socket.ask(follow)));
      expect(firsts.filter(({ errors }) => errors)).toEqual([]);
    }
    expect((await sockets[1].ask(follow)).errors[0].message).toMatch(/1000 operations open/);
    expect((await sockets[0].ask(follow)).errors).toMatchObject([TOO_MANY]);
    sockets[1].terminate();
    await eventually(async () => expect(await sockets[0].ask(follow)).toHaveProperty('data.gameUpdates'));
    for (const socket of sockets) socket.terminate();
  });

  it('may send 20,000 requests and messages a minute', async () => {
    const hall = newAddress();
    const socket = await greeted(hall);
    for (let sent = 0; sent < 19_990; sent++) socket.send('{"type":"pong"}');
    expect(await socket.ask(nothing)).toEqual({ data: { __typename: 'Query' } });
    for (let sent = 0; sent < 10; sent++) socket.send('{"type":"pong"}');
    expect(await socket.closed).toEqual([1013, expect.stringMatching(/^Too many requests/)]);
    expect(await post(nothing, hall)).toMatchObject({
      status: 429,
      retryAfter: expect.any(String),
      errors: [TOO_MANY],
    });
    await expect(connect(hall)).rejects.toThrow('429');
  });
});

describe('a socket', () => {
  it.each([
    ['too large', ' '.repeat(300_000), 1009],
    ['not JSON', '{', 4400],
  ])('is closed for a message that is %s', async (_, message, code) => {
    const socket = await greeted();
    socket.send(message);
    expect((await socket.closed)[0]).toBe(code);
  });

  it('cannot keep more than 200 queries running', async () => {
    const socket = await greeted();
    socket._socket.cork();
    const asked = times(400, () => socket.ask({ query: '{ needsAdministrator }' }));
    socket._socket.uncork();
    const codes = (await Promise.all(asked)).map(({ errors }) => errors?.[0].extensions.code);
    expect(codes.slice(0, 200)).toEqual(Array(200).fill(undefined));
    expect(codes).toContain('OVERLOADED');
    socket.terminate();
  });
});

it('drops a body that never ends, and a socket that never greets', async () => {
  expect((await stalledBody.answer).statusCode).toBe(408);
  expect((await silentSocket.closed)[0]).toBe(4408);
});

it('is still running after all that, and has logged nothing', async () => {
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  server.child.kill('SIGTERM');
  const { code, stderr } = await server.finished;
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.not.stringMatching(/Error|"level":[4-6]0/) });
});
