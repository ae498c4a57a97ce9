import { get, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { openBareSocket } from '../accounts/testing/bare-socket';
import { startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { isMisdirected } from './origins';

const CLUB = 'https://club.example.org';
const QUERY = JSON.stringify({ query: '{ needsAdministrator }' });

let server, port;

beforeAll(async () => {
  server = await startTestServer();
  ({ port } = new URL(server.running.url));
});
afterEach(() => delete process.env.PUBLIC_URL);
afterAll(() => server.close());

/** Not `fetch`, which will not send a Host header of our choosing. It always connects to the test's server. */
function send(method, path, headers, body?) {
  return new Promise((resolve, reject) =>
    request(server.running.url + path, { method, headers }, (response) => resolve(response.resume()))
      .on('error', reject)
      .end(body),
  );
}
const post = (path, headers, body) =>
  send('POST', path, { 'content-type': 'application/json', ...headers }, body);

/** Whether each of the three ways in takes a request with these headers. */
async function doors(headers) {
  const [graphql, signIn] = [
    await post('/graphql', headers, QUERY),
    await post('/api/auth/sign-in/anonymous', headers, '{}'),
  ];
  const socket = await openBareSocket(server.running.url, headers).catch(() => null);
  socket?.socket.close();
  return [graphql.statusCode === 200, signIn.statusCode === 200, socket !== null];
}

it.each([
  ['a script', () => ({})],
  ['our own page', () => ({ host: `localhost:${port}`, origin: `http://localhost:${port}` })],
  ['a proxy that passes on Host', () => ({ host: 'club.example.org', origin: CLUB })],
  ['a proxy that sets X-Forwarded-Host', () => ({ 'x-forwarded-host': 'club.example.org', origin: CLUB })],
])('serves %s with no setting', async (_, headers) =>
  expect(await doors(headers())).toEqual([true, true, true]),
);

it.each([
  ['a proxy that passes on nothing', CLUB, () => ({ origin: CLUB })],
  ['a name for this machine', 'http://club.test', () => ({ host: `club.test:${port}` })],
])('serves %s once PUBLIC_URL names it', async (_, address, headers) => {
  expect(await doors(headers())).toEqual([false, false, false]);
  process.env.PUBLIC_URL = address;
  expect(await doors(headers())).toEqual([true, true, true]);
});

it.each([
  ['another site', () => ({ origin: 'https://elsewhere.example' })],
  ['another port of this machine', () => ({ origin: 'http://127.0.0.1:1' })],
  ['a sandboxed frame', () => ({ origin: 'null' })],
  [
    'plain HTTP, when the site is on HTTPS',
    () => ({ host: 'club.example.org', 'x-forwarded-proto': 'https', origin: 'http://club.example.org' }),
  ],
  [
    'a name that was rebound to this machine',
    () => ({
      host: `rebound.example:${port}`,
      origin: `http://rebound.example:${port}`,
      'x-forwarded-host': 'localhost',
    }),
  ],
])('refuses a page from %s', async (_, headers) =>
  expect(await doors(headers())).toEqual([false, false, false]),
);

it.each([
  ['club.example.org', { 'x-forwarded-host': 'club.example.org' }],
  ['club.example.org:8080', { host: 'club.example.org:8080', 'x-forwarded-host': 'club.example.org' }],
])('begins links with %s behind a proxy', async (host, headers) => {
  const player = await server.client().asGuest();
  const { id } = await startFriendly([player]);
  const file = await new Promise((resolve) =>
    get(
      `${server.running.url}/files/account/mine.json`,
      { headers: { ...headers, cookie: player.cookie } },
      resolve,
    ),
  );
  expect((await json(file)).games[0].url).toBe(`http://${host}/games/${id}`);
});

it('takes any name once it has been told to listen to the network', () => {
  const on = (address) =>
    isMisdirected({ headers: { host: 'laptop.lan:3000' } }, { address: () => ({ address, port: 3000 }) });
  expect(['127.0.0.1', '::1', '0.0.0.0', '192.0.2.7'].map(on)).toEqual([true, true, false, false]);
});

it('gives a form, a link or a preflight from elsewhere nothing to work with', async () => {
  const mutation = encodeURIComponent('mutation { changeName(name: "X") { __typename } }');
  expect((await send('GET', `/graphql?query=${mutation}`, {})).statusCode).toBe(400);
  expect((await post('/graphql', { 'content-type': 'text/plain' }, QUERY)).statusCode).toBe(400);
  const preflight = await send('OPTIONS', '/graphql', {
    origin: CLUB,
    'access-control-request-method': 'POST',
  });
  expect(preflight.headers).not.toHaveProperty('access-control-allow-origin');
});

it('tells someone who opens the API in a browser how to use it', async () => {
  const opened = await send('GET', '/graphql', {});
  expect([opened.statusCode, opened.headers['content-type']]).toEqual([200, 'text/plain; charset=utf-8']);
});

it('sends its security headers, and insists on HTTPS only where it is in use', async () => {
  const { headers } = await post('/graphql', {}, QUERY);
  expect(headers).toMatchObject({
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
    'referrer-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
  });
  expect(headers).not.toHaveProperty('strict-transport-security');
  const proxied = await post('/graphql', { 'x-forwarded-proto': 'https, http' }, QUERY);
  expect(proxied.headers['strict-transport-security']).toMatch(/^max-age=\d+$/);
});
