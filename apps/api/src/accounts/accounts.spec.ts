import { Database } from '@spellkeeper/database';
import { startTestServer } from '../testing/test-server';
import { Accounts } from './accounts';
import { signingSecret } from './signing-secret';

const PASSWORD = 'a long enough password';
const REFUSAL = '... on Refusal { code }';

let server;
let prisma;

beforeAll(async () => {
  server = await startTestServer();
  prisma = server.running.get(Database).prisma;
});
afterAll(() => server.close());

async function viewer(client) {
  const query =
    '{ viewer { player { id name isBot } playerIds isGuest isAdministrator email games { nodes { id } } } }';
  return (await client.query(query)).viewer;
}

async function friendly(client) {
  const { game } = await client.send(
    'mutation ($commandId: ID!) { createFriendly(commandId: $commandId, input: {}) { ... on GameReceipt { game { id } } } }',
  );
  return game.id;
}

async function firstSeat(client, id) {
  const query = 'query ($id: ID!) { game(id: $id) { viewer { seat } seats { player { name } } } }';
  const { game } = await client.query(query, { id });
  return { name: game.seats[0].player.name, mine: game.viewer.seat === 0 };
}

function changeName(client, name) {
  const mutation = `mutation ($name: String!) { changeName(name: $name) { ${REFUSAL} ... on Viewer { player { name } } } }`;
  return client.send(mutation, { name });
}

describe('a guest', () => {
  it('has a name and no e-mail address, and stays the same guest', async () => {
    const guest = server.client();
    expect(await viewer(guest)).toBeNull();
    const first = await viewer(await guest.asGuest());
    expect(first).toMatchObject({
      player: { name: expect.stringMatching(/^[A-Z]\w+ [A-Z]\w+$/), isBot: false },
      isGuest: true,
      isAdministrator: false,
      email: null,
    });
    expect(await viewer(await guest.asGuest())).toEqual(first);
  });

  it('keeps their id and games on signing up, and the guest cookie stops working', async () => {
    const person = await server.client().asGuest();
    const oldTab = Object.assign(server.client(), { cookie: person.cookie });
    const { id } = (await viewer(person)).player;
    const game = await friendly(person);
    await person.asMember(' Ada ', 'Ada@example.org');

    expect(await viewer(person)).toMatchObject({
      player: { id, name: 'Ada' },
      playerIds: [id],
      isGuest: false,
      email: 'ada@example.org',
      games: { nodes: [{ id: game }] },
    });
    expect(await viewer(oldTab)).toBeNull();
    expect(await prisma.name.count({ where: { value: 'Ada' } })).toBe(1);
  });

  it('brings their games to an account that they sign in to, under its name', async () => {
    const laptop = await server.client().asMember('Bea', 'bea@example.org');
    const earlier = await friendly(laptop);
    const phone = await server.client().asGuest();
    const ids = [(await viewer(laptop)).player.id, (await viewer(phone)).player.id];
    const game = await friendly(phone);
    await phone.auth('sign-in/email', { email: 'bea@example.org', password: PASSWORD });

    expect(await viewer(laptop)).toMatchObject({
      playerIds: ids,
      games: { nodes: [{ id: game }, { id: earlier }] },
    });
    expect(await viewer(phone)).toEqual(await viewer(laptop));
    expect(await firstSeat(laptop, game)).toEqual({ name: 'Bea', mine: true });
    await changeName(laptop, 'Beatrice');
    expect(await firstSeat(server.client(), game)).toEqual({ name: 'Beatrice', mine: false });
  });

  it('is still a guest after a failed sign-up or sign-in', async () => {
    const guest = await server.client().asGuest();
    const before = await viewer(guest);
    await guest.auth('sign-up/email', { name: '', email: 'cy@example.org', password: PASSWORD });
    await guest.auth('sign-in/email', { email: 'cy@example.org', password: PASSWORD });
    expect(await viewer(guest)).toEqual(before);
  });
});

describe('a sign-in', () => {
  it('is not replaced by asking to be a guest', async () => {
    const member = await server.client().asMember('Dee');
    expect(await viewer(await member.asGuest())).toMatchObject({ player: { name: 'Dee' }, isGuest: false });
  });

  it('holds on a WebSocket', async () => {
    const member = await server.client().asMember('Eli');
    const { value } = await member.iterate('{ viewer { player { name } } }').next();
    expect(value.data.viewer.player.name).toBe('Eli');
  });

  it('ends on signing out, even for a copy of the cookie', async () => {
    const member = await server.client().asMember('Fay');
    const copy = Object.assign(server.client(), { cookie: member.cookie });
    expect(await viewer(copy)).not.toBeNull();
    await member.auth('sign-out');
    expect(await viewer(copy)).toBeNull();
  });

  it('ends when it expires', async () => {
    const member = await server.client().asMember('Gus', 'gus@example.org');
    await prisma.session.updateMany({
      where: { user: { email: 'gus@example.org' } },
      data: { expiresAt: new Date(Date.now() - 1000) },
    });
    expect(await viewer(member)).toBeNull();
  });

  it('needs the right signature', async () => {
    const [one, other] = [await server.client().asGuest(), await server.client().asGuest()];
    one.cookie = one.cookie.replace(/[^.]+$/, other.cookie.split('.').at(-1));
    expect(await viewer(one)).toBeNull();
  });

  it('is signed with one secret, however many instances start together', async () => {
    const real = await prisma.secret.delete({ where: { id: 'cookie-signing-secret' } });
    const secrets = await Promise.all([signingSecret(prisma), signingSecret(prisma), signingSecret(prisma)]);
    expect(new Set(secrets).size).toBe(1);
    expect(secrets[0]).not.toBe(real.value);
    await prisma.secret.update({ where: { id: real.id }, data: real });
  });
});

describe('changing a name', () => {
  it('is open to a guest, and is checked', async () => {
    const guest = await server.client().asGuest();
    expect(await changeName(guest, ' Hal ')).toEqual({ player: { name: 'Hal' } });
    expect(await changeName(guest, 'H\u202eal')).toEqual({ code: 'name-not-plain' });
    expect((await viewer(guest)).player.name).toBe('Hal');
    expect(await changeName(server.client(), 'Hal')).toEqual({ code: 'signed-out' });
  });
});

describe('the set-up link', () => {
  const claim = (client, token) =>
    client.send(
      `mutation ($token: String!) { claimAdministrator(token: $token) { ${REFUSAL} ... on Viewer { isAdministrator } } }`,
      { token },
    );
  const needed = async () => (await server.client().query('{ needsAdministrator }')).needsAdministrator;

  it('makes one administrator, once, of someone with an account', async () => {
    const accounts = server.running.get(Accounts);
    const replaced = new URL(server.running.setupLink).searchParams.get('token');
    const token = await accounts.setupToken();
    const rivals = await Promise.all(['Ida', 'Jo', 'Kit'].map((name) => server.client().asMember(name)));
    expect(JSON.stringify(await prisma.secret.findMany())).not.toContain(token);

    expect(await claim(server.client(), token)).toEqual({ code: 'signed-out' });
    expect(await claim(await server.client().asGuest(), token)).toEqual({ code: 'forbidden' });
    expect(await claim(rivals[0], replaced)).toEqual({ code: 'bad-setup-link' });
    expect(await needed()).toBe(true);

    const answers = await Promise.all(rivals.map((rival) => claim(rival, token)));
    expect(answers.filter(({ code }) => code === 'setup-done')).toHaveLength(2);
    const winner = rivals[answers.findIndex(({ isAdministrator }) => isAdministrator)];
    expect(await prisma.user.count({ where: { isAdministrator: true } })).toBe(1);
    expect(await needed()).toBe(false);

    await server.stop();
    await server.startAgain();
    expect(server.running.setupLink).toBeNull();
    expect((await viewer(winner)).isAdministrator).toBe(true);
  });
});
