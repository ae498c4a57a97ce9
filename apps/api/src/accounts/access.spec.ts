import { mock } from 'node:test';
import { Database } from '@spellkeeper/database';
import { sha256 } from '@spellkeeper/digest';
import { startMailServer } from '../mail/testing/mail-server';
import { mutate } from '../privacy/testing/sweep';
import { log } from '../server/log';
import { eventually } from '../testing/eventually';
import { startTestServer } from '../testing/test-server';
import { SocketIdentities } from './socket-identities';
import { openBareSocket } from './testing/bare-socket';

const PASSWORD = 'a long enough password';
const NEW_PASSWORD = 'quite another password';
const ENDED = 4403;
const WHO = '{ viewer { email } }';
const DAY = 86_400_000;

let mail, server, prisma, administrator;
let count = 0;

beforeAll(async () => {
  // better-auth would obey these, which other software on the same machine may well set.
  Object.assign(process.env, {
    BASE_URL: 'https://other.example',
    BETTER_AUTH_SECRETS: `1:${'x'.repeat(40)}`,
  });
  mail = await startMailServer();
  server = await startTestServer({ mail: mail.settings });
  prisma = server.running.get(Database).prisma;
  administrator = await member();
});
afterAll(async () => {
  delete process.env.BASE_URL;
  delete process.env.BETTER_AUTH_SECRETS;
  await server.close();
  await mail.stop();
});

async function member() {
  const email = `person-${++count}@example.org`;
  return Object.assign(await server.client().asMember(`Person ${count}`, email), { email });
}

async function signedIn({ email }, password = PASSWORD) {
  const client = server.client();
  return (await client.auth('sign-in/email', { email, password })).ok ? client : null;
}

async function scriptOf(owner, name = 'Results') {
  const { token } = await mutate(owner, 'createApiToken', { name }, '... on NewApiToken { token }');
  return Object.assign(server.client(), { token });
}

async function socketOf(client) {
  const socket = await openBareSocket(client.url, client.credentials());
  socket.send('subscription { noticesChanged { email } }');
  expect((await socket.ask(WHO)).viewer).not.toBeNull();
  return socket;
}

const viewerOf = async (client) => (await client.request(WHO)).data?.viewer ?? null;
const tokenIn = (link: string) => /token=(\S+)/.exec(link)?.[1];
const everythingStored = async () =>
  JSON.stringify(await Promise.all([prisma.apiToken.findMany(), prisma.accountLink.findMany()]));

function letterTo({ email }, subject: string, place = 0) {
  return eventually(async () => {
    const letters = mail.letters.filter(
      (letter) => letter.recipients[0] === email && letter.subject.startsWith(subject),
    );
    expect(letters.length).toBeGreaterThan(place);
    return letters[place].text;
  });
}

describe('the set-up link', () => {
  const claim = (token) => mutate(administrator, 'claimAdministrator', { token });

  it('lasts a day', async () => {
    const token = tokenIn(server.running.setupLink);
    expect((Number.parseInt(token) - Date.now()) / DAY).toBeCloseTo(1, 1);
    const store = (text) =>
      prisma.secret.update({ where: { id: 'setup-token-hash' }, data: { value: sha256(text) } });
    const old = token.replace(/^\d+/, Date.now());
    const kept = await store(old);
    expect(await claim(old)).toEqual({ code: 'bad-setup-link' });
    await prisma.secret.create({ data: { ...kept, value: sha256(token) } });
    expect(await claim(token)).toEqual({});
  });
});

describe('an open socket', () => {
  it('is closed by signing out, and the same person’s other browser carries on', async () => {
    const person = await member();
    const [here, there] = [await socketOf(person), await socketOf(await signedIn(person))];
    await person.auth('sign-out');
    expect(await here.closed).toBe(ENDED);
    expect(await there.ask(WHO)).toEqual({ viewer: { email: person.email } });
  });

  it('speaks for nobody once it is being closed, even if its client carries on', async () => {
    const person = await member();
    const [deaf, witness] = [await socketOf(person), await socketOf(person)];
    const other = await signedIn(person);
    deaf.socket.pause();
    await person.auth('sign-out');
    await witness.closed;
    deaf.send('mutation { changeName(name: "Too late") { __typename } }');
    deaf.socket.resume();
    await deaf.closed;
    expect((await other.query('{ viewer { player { name } } }')).viewer.player.name).toMatch(/^Person/);
  });

  it.each([
    ['its account is deleted', (where) => prisma.user.delete({ where })],
    [
      'its browser signs in to another account',
      (_, person) => person.auth('sign-in/email', { email: administrator.email, password: PASSWORD }),
    ],
    [
      'its session expires',
      async (user) => {
        await prisma.session.updateMany({
          where: { user },
          data: { expiresAt: new Date(Date.now() - 1000) },
        });
        server.running.get(SocketIdentities).sweepSoon();
      },
    ],
  ])('is closed when %s', async (_, happen) => {
    const person = await member();
    const socket = await socketOf(person);
    await happen({ email: person.email }, person);
    expect(await socket.closed).toBe(ENDED);
  });

  it('is closed when its administrator stops being one', async () => {
    const person = await member();
    const set = (isAdministrator) =>
      prisma.user.update({ where: { email: person.email }, data: { isAdministrator } });
    await set(true);
    const socket = await socketOf(person);
    await set(false);
    expect(await socket.closed).toBe(ENDED);
  });
});

describe('an API token', () => {
  it('acts as its owner over HTTP and on a socket until it is revoked, and only its hash is kept', async () => {
    const owner = await member();
    const script = await scriptOf(owner);
    const listed = async () =>
      (await owner.query('{ viewer { apiTokens { id name usedAt } } }')).viewer.apiTokens;
    expect(await listed()).toMatchObject([{ name: 'Results', usedAt: null }]);
    expect(await viewerOf(script)).toEqual({ email: owner.email });
    const byHeader = await socketOf(script);
    const byParameter = await openBareSocket(script.url, {}, script.credentials());
    expect(await byParameter.ask(WHO)).toEqual({ viewer: { email: owner.email } });
    expect(await everythingStored()).not.toContain(script.token.slice(4));
    const [{ id, usedAt }] = await listed();
    expect(Math.abs(Date.parse(usedAt) - Date.now())).toBeLessThan(600_000);

    expect(await mutate(administrator, 'revokeApiToken', { id })).toEqual({ code: 'no-such-token' });
    expect(await mutate(owner, 'revokeApiToken', { id })).toEqual({});
    expect([await byHeader.closed, await byParameter.closed]).toEqual([ENDED, ENDED]);
    expect((await script.post('/graphql', { query: WHO })).status).toBe(401);
    expect(await (await openBareSocket(script.url, script.credentials())).closed).toBe(ENDED);
  });

  it('cannot change the password or list the tokens', async () => {
    const script = await scriptOf(await member());
    const change = await script.auth('change-password', {
      currentPassword: PASSWORD,
      newPassword: NEW_PASSWORD,
    });
    expect(change.status).toBe(401);
    expect(await script.query('{ viewer { apiTokens { id } } }')).toEqual({ viewer: { apiTokens: [] } });
  });

  it('has a name of its own, and at most 19 fellows', async () => {
    const create = (name) => mutate(administrator, 'createApiToken', { name });
    expect([await create('0'), await create('0'), await create(' ')]).toEqual([
      {},
      { code: 'token-name-taken' },
      { code: 'name-missing' },
    ]);
    for (let number = 1; number < 20; number++) expect(await create(`${number}`)).toEqual({});
    expect(await create('20')).toEqual({ code: 'too-many-tokens' });
  });
});

describe('a password', () => {
  const handLink = async ({ email }) =>
    tokenIn(
      (await mutate(administrator, 'makePasswordLink', { email }, '... on PasswordLink { path }')).path,
    );
  const reset = (token, password = NEW_PASSWORD) =>
    mutate(server.client(), 'resetPassword', { token, password });
  const ask = (email) =>
    mutate(server.client(), 'askForPasswordReset', { email }, '... on PasswordReset { email }');

  it.each([
    [
      'changed',
      (person) => person.auth('change-password', { currentPassword: PASSWORD, newPassword: NEW_PASSWORD }),
    ],
    ['reset', async (person) => reset(await handLink(person))],
  ])('that is %s ends every other way in', async (how, replace) => {
    const person = await member();
    const others = [await signedIn(person), await scriptOf(person)];
    const sockets = await Promise.all(others.map(socketOf));
    const link = await handLink(person);
    await replace(person);
    expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual([ENDED, ENDED]);
    expect(await Promise.all(others.map(viewerOf))).toEqual([null, null]);
    expect(await reset(link)).toEqual({ code: 'bad-link' });
    expect(await viewerOf(person)).toEqual(how === 'changed' ? { email: person.email } : null);
    expect(await signedIn(person)).toBeNull();
    expect(await signedIn(person, NEW_PASSWORD)).not.toBeNull();
  });

  it('is reset by a link that works once, survives a bad password, and expires', async () => {
    const person = await member();
    const token = await handLink({ email: ` ${person.email.toUpperCase()}` });
    expect(await everythingStored()).not.toContain(token);
    expect(await reset(token, 'short')).toEqual({ code: 'password-too-short' });
    expect(await Promise.all([reset(token), reset(token)])).toEqual(
      expect.arrayContaining([{}, { code: 'bad-link' }]),
    );
    const late = await handLink(person);
    await prisma.accountLink.update({ where: { hash: sha256(late) }, data: { expiresAt: new Date() } });
    expect(await reset(late)).toEqual({ code: 'bad-link' });
  });

  it('can be used as soon as it is reset, by someone who had run out of guesses', async () => {
    const person = await member();
    await Promise.all(Array.from({ length: 10 }, () => signedIn(person, 'x'.repeat(200))));
    expect(await signedIn(person)).toBeNull();
    await reset(await handLink(person));
    expect(await signedIn(person, NEW_PASSWORD)).not.toBeNull();
  });

  it('is reset by e-mail only once the address is confirmed, from inside the account', async () => {
    const person = await member();
    const confirmation = tokenIn(await letterTo(person, 'Confirm'));
    expect(await ask('nobody@example.org')).toEqual({ email: 'nobody@example.org' });
    expect(await ask(person.email)).toEqual({ email: person.email });
    expect(await letterTo(person, 'Reset')).not.toContain('token=');

    // Whoever reads a mistyped address has the link, and nothing else.
    expect(await reset(confirmation)).toEqual({ code: 'bad-link' });
    expect(await mutate(administrator, 'confirmEmail', { token: confirmation })).toEqual({
      code: 'bad-link',
    });
    expect(await mutate(person, 'confirmEmail', { token: confirmation })).toEqual({});

    await ask(person.email);
    const letter = await letterTo(person, 'Reset', 1);
    // PUBLIC_URL, which is not the address that the request was sent to.
    expect(letter).toContain('\nhttps://league.example.org/reset-password?token=');
    expect(await reset(tokenIn(letter))).toEqual({});
    expect(await signedIn(person, NEW_PASSWORD)).not.toBeNull();
    expect(mail.letters.flatMap(({ recipients }) => recipients)).not.toContain('nobody@example.org');
  });

  it('cannot be guessed at by changing it', async () => {
    const person = await member();
    const guess = async () =>
      (
        await person.post('/api/auth/change-password', {
          currentPassword: 'x'.repeat(200),
          newPassword: NEW_PASSWORD,
        })
      ).status;
    expect((await Promise.all(Array.from({ length: 11 }, guess))).sort()).toEqual([
      ...Array(10).fill(400),
      429,
    ]);
  });

  it('sends no more than five letters of a kind an hour', async () => {
    const person = await member();
    const answers = [];
    for (let tries = 0; tries < 5; tries++) answers.push(await mutate(person, 'askToConfirmEmail', {}));
    expect(answers).toEqual([{}, {}, {}, {}, { code: 'too-many-attempts' }]);
  });
});

describe('an invitation', () => {
  const expire = (id) =>
    prisma.$executeRaw`UPDATE "Secret" SET "value" = regexp_replace("value", '^[0-9]+ ', ${`${Date.now()} `}) WHERE "id" LIKE ${id}`;
  let teamId, newcomer;

  beforeAll(async () => {
    newcomer = await member();
    const club = await mutate(administrator, 'createClub', { name: 'Newts' }, '... on Club { id }');
    ({ id: teamId } = await mutate(
      administrator,
      'createTeam',
      { clubId: club.id, name: 'Newts' },
      '... on Team { id }',
    ));
  });

  it.each([
    ['expired', () => expire(`invitation/${teamId}/%`)],
    ['been revoked', () => mutate(administrator, 'revokeInvitations', { teamId })],
  ])('to a team is no good once it has %s', async (_, end) => {
    const links = '... on Team { invitations { playerToken captainToken organiserToken expiresAt } }';
    const { expiresAt, ...tokens } = (await mutate(administrator, 'renewInvitations', { teamId }, links))
      .invitations;
    expect((Date.parse(expiresAt) - Date.now()) / DAY).toBeCloseTo(30, 1);
    const offers = () =>
      Promise.all(
        Object.values(tokens).map(
          async (token) =>
            (await newcomer.query(`{ invitation(token: "${token}") { makesCaptain } }`)).invitation,
        ),
      );
    expect(await offers()).not.toContain(null);
    await end();
    expect(await offers()).toEqual([null, null, null]);
    expect(await mutate(newcomer, 'joinTeam', { token: tokens.playerToken })).toEqual({
      code: 'bad-invitation',
    });
    expect((await administrator.query(`{ team(id: "${teamId}") { ${links} } }`)).team).toEqual({
      invitations: null,
    });
  });

  it.each([
    ['expired', (playerId) => expire(`claim-code/${playerId}`)],
    ['been withdrawn', (playerId) => mutate(administrator, 'withdrawNameOffer', { playerId })],
  ])('to claim a name is no good once it has %s', async (name, end) => {
    const { roster } = await mutate(
      administrator,
      'addPlayers',
      { teamId, names: [name] },
      '... on Team { roster { id } }',
    );
    const playerId = roster.at(-1).id;
    const offer = async () =>
      (await mutate(administrator, 'offerName', { playerId }, '... on Player { claimCode }')).claimCode;
    const code = await offer();
    await end(playerId);
    expect(await mutate(newcomer, 'claimName', { code })).toEqual({ code: 'bad-claim-code' });
    expect(await mutate(newcomer, 'claimName', { code: await offer() })).toEqual({});
  });
});

describe('better-auth', () => {
  it('tells no script the session’s token, and keeps nothing about the browser', async () => {
    const guest = server.client();
    expect(await (await guest.auth('sign-in/anonymous')).json()).toEqual({});
    const session = await fetch(`${guest.url}/api/auth/get-session`, { headers: guest.credentials() });
    expect(await session.json()).toEqual({});
    expect(
      (await prisma.session.findMany()).filter(({ userAgent, ipAddress }) => userAgent || ipAddress),
    ).toEqual([]);
  });

  it('does not report a sign-out that failed', async () => {
    const guest = await server.client().asGuest();
    await prisma.$executeRaw`CREATE TRIGGER failing BEFORE DELETE ON "Session" EXECUTE FUNCTION refuse_to_change_events()`;
    const logged = mock.method(log, 'error', () => undefined);
    const { status } = await guest.auth('sign-out');
    await prisma.$executeRaw`DROP TRIGGER failing ON "Session"`;
    expect([status, logged.mock.calls.length]).toEqual([500, 1]);
    logged.mock.restore();
    expect(await viewerOf(guest)).not.toBeNull();
  });
});
