import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { Database } from '@spellkeeper/database';
import { startTestServer } from '../testing/test-server';
import { clientAddress, countAsThisMachine } from './client-address';

const PASSWORD = 'a long enough password';
const ADA = { name: 'Ada', email: 'ada@example.org', password: PASSWORD };
const NEWCOMER = { ...ADA, email: 'new@example.org' };

let server;
let prisma;

beforeAll(async () => {
  server = await startTestServer();
  prisma = server.running.get(Database).prisma;
  await server.client().asMember(ADA.name, ADA.email);
});
afterAll(() => server.close());

/** Not `fetch`, which will not send a Host header of our choosing. It always connects to the test's server. */
async function post(path, body, headers = {}) {
  const { url } = server.running;
  const options = {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: url, ...headers },
  };
  const response = await new Promise((resolve, reject) =>
    request(`${url}/api/auth/${path}`, options, resolve)
      .on('error', reject)
      .end(typeof body === 'string' ? body : JSON.stringify(body)),
  );
  const { code } = JSON.parse(await text(response));
  return { status: response.statusCode, code, cookie: response.headers['set-cookie']?.[0] };
}

describe('a bad request', () => {
  it.each([
    ['sign-up/email', ADA, 422, 'email-taken'],
    ['sign-up/email', { ...NEWCOMER, email: 'nobody' }, 400, 'bad-email'],
    ['sign-up/email', { ...NEWCOMER, email: `${'a'.repeat(250)}@example.org` }, 400, 'bad-email'],
    ['sign-up/email', { ...NEWCOMER, password: 'short' }, 400, 'password-too-short'],
    ['sign-up/email', { ...NEWCOMER, password: '' }, 400, 'password-too-short'],
    ['sign-up/email', { ...NEWCOMER, password: 'p'.repeat(129) }, 400, 'password-too-long'],
    ['sign-up/email', { ...NEWCOMER, name: ' ' }, 400, 'name-missing'],
    ['sign-up/email', { ...NEWCOMER, name: 'A\0da' }, 400, 'name-not-plain'],
    ['sign-up/email', { ...NEWCOMER, name: 'a'.repeat(9000) }, 413, 'too-large'],
    ['sign-up/email', { ...NEWCOMER, playerId: 'system' }, 400, 'bad-request'],
    ['sign-up/email', '{"name":', 400, 'bad-request'],
    ['sign-in/email', { ...ADA, password: 'not the password' }, 401, 'wrong-password'],
    ['sign-in/email', NEWCOMER, 401, 'wrong-password'],
    ['sign-in/email', 'null', 400, 'bad-email'],
    ['change-password', { currentPassword: PASSWORD, newPassword: PASSWORD }, 401, 'signed-out'],
    ['update-user', { name: 'A\u202eda' }, 404, 'not-found'],
  ])('%#: to %s is refused and changes nothing', async (path, body, status, code) => {
    const rows = () => Promise.all([prisma.user.count(), prisma.name.count(), prisma.session.count()]);
    const before = await rows();
    expect(await post(path, body)).toEqual({ status, code, cookie: undefined });
    expect(await rows()).toEqual(before);
  });
});

describe('signing up', () => {
  it('cannot make an administrator', async () => {
    await post('sign-up/email', { ...ADA, email: 'keen@example.org', isAdministrator: true });
    expect(await prisma.user.findUnique({ where: { email: 'keen@example.org' } })).toMatchObject({
      isAdministrator: false,
    });
  });

  it('works again after a crash left the account without its password', async () => {
    const where = { email: 'crash@example.org' };
    await post('sign-up/email', { ...ADA, ...where });
    await prisma.user.update({ where, data: { createdAt: new Date(0) } });
    expect((await post('sign-up/email', { ...ADA, ...where })).code).toBe('email-taken');
    await prisma.account.deleteMany({ where: { user: where } });
    expect((await post('sign-up/email', { ...ADA, ...where })).status).toBe(200);
  });
});

it('changes a password for someone who knows the old one', async () => {
  const member = await server.client().asMember('Bea', 'bea@example.org');
  const change = (currentPassword) =>
    post('change-password', { currentPassword, newPassword: 'another password' }, { cookie: member.cookie });
  expect((await change('not the password')).code).toBe('wrong-password');
  expect((await change(PASSWORD)).status).toBe(200);
  expect(
    (await post('sign-in/email', { email: 'bea@example.org', password: 'another password' })).status,
  ).toBe(200);
});

describe('the cookie', () => {
  it.each([
    ['localhost:3000', 'http', {}],
    ['192.0.2.7:3000', 'http', {}],
    ['club.example.org', 'https', { 'x-forwarded-proto': 'https' }],
    ['club.example.org', 'https', {}],
  ])('suits %s over %s', async (host, scheme, proxied) => {
    const { cookie } = await post(
      'sign-in/anonymous',
      {},
      { host, origin: `${scheme}://${host}`, ...proxied },
    );
    const attributes = ['Max-Age=31536000', 'Path=/', 'HttpOnly', 'SameSite=Lax'];
    expect(cookie.split('; ').slice(1)).toEqual(scheme === 'https' ? [...attributes, 'Secure'] : attributes);
  });

  it('is renewed by a visit', async () => {
    const member = await server.client().asMember('Cy', 'cy@example.org');
    const expiresAt = new Date(Date.now() + 3_600_000);
    await prisma.session.updateMany({ where: { user: { email: 'cy@example.org' } }, data: { expiresAt } });
    const response = await fetch(`${member.url}/api/auth/get-session`, {
      headers: { cookie: member.cookie },
    });
    expect(response.headers.get('set-cookie')).toContain('Max-Age=31536000');
  });
});

describe('a request from another origin', () => {
  it.each(['sign-in/anonymous', 'sign-in/email', 'sign-up/email'])('cannot use %s', async (path) => {
    for (const origin of ['https://elsewhere.example', 'http://127.0.0.1:1', 'null']) {
      expect(await post(path, NEWCOMER, { origin })).toEqual({ status: 403, code: 'cross-origin' });
    }
  });

  it('cannot sign anyone out', async () => {
    const guest = await server.client().asGuest();
    const headers = { origin: 'https://elsewhere.example', cookie: guest.cookie };
    expect(await post('sign-out', {}, headers)).toEqual({ status: 403, code: 'cross-origin' });
    expect(await guest.query('{ viewer { isGuest } }')).toEqual({ viewer: { isGuest: true } });
  });
});

describe('limits', () => {
  const from = (address) => ({ 'x-forwarded-for': address });
  const statuses = async (count, send) =>
    (await Promise.all(Array.from({ length: count }, send))).map(({ status }) => status).sort();

  it('let forty phones behind one address in, and stop a flood from that address alone', async () => {
    const room = from('192.0.2.1');
    expect(await statuses(40, () => post('sign-in/anonymous', {}, room))).toEqual(Array(40).fill(200));
    expect(await statuses(260, () => post('sign-in/email', {}, room))).not.toContain(429);
    expect((await post('sign-in/anonymous', {}, room)).code).toBe('too-many-attempts');
    expect((await post('sign-in/anonymous', {}, from('192.0.2.2'))).status).toBe(200);
  });

  it('stop the guessing of a password without locking its owner out', async () => {
    const guess = () => post('sign-in/email', { ...ADA, password: 'not the password' }, from('192.0.2.3'));
    expect(await statuses(11, guess)).toEqual([...Array(10).fill(401), 429]);
    expect((await post('sign-in/email', ADA, from('192.0.2.4'))).status).toBe(200);
  });

  it.each([
    ['127.0.0.1', undefined, '', null],
    ['::ffff:127.0.0.1', '192.0.2.9, 192.0.2.1', '', '192.0.2.1'],
    ['198.51.100.1', '192.0.2.1', '', '198.51.100.1'],
    ['198.51.100.1', '192.0.2.1', '203.0.113.1, 198.51.100.0/24', '192.0.2.1'],
    ['127.0.0.1', '192.0.2.1:50123', '', '192.0.2.1'],
    ['127.0.0.1', '[2001:db8::1]:50123', '', '2001:0db8:0000:0000:0000:0000:0000:0000'],
    ['fe80::1%eth0', undefined, '', 'fe80:0000:0000:0000:0000:0000:0000:0000'],
    ['127.0.0.1', 'unknown', '', '0.0.0.0'],
    [undefined, '127.0.0.1', '', '0.0.0.0'],
  ])(
    'count a request from %s forwarded for %s, trusting "%s", against %s',
    (remoteAddress, forwarded, trusted, expected) => {
      process.env.TRUSTED_PROXIES = trusted;
      expect(clientAddress({ headers: from(forwarded), socket: { remoteAddress } })).toBe(expected);
      delete process.env.TRUSTED_PROXIES;
    },
  );

  it('take the one address that the server listens on for its own machine', () => {
    const socket = { remoteAddress: '203.0.113.7' };
    const counted = () => [{}, from('192.0.2.1')].map((headers) => clientAddress({ headers, socket }));
    expect(counted()).toEqual(['203.0.113.7', '203.0.113.7']);
    countAsThisMachine('203.0.113.7');
    expect(counted()).toEqual([null, '192.0.2.1']);
  });
});
