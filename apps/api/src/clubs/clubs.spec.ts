import { randomUUID } from 'node:crypto';
import { Database } from '@spellkeeper/database';
import { Ledger, Projections } from '@spellkeeper/ledger';
import { startTestServer } from '../testing/test-server';
import { names, preview, read, send, TEAM } from './testing/operations';

let server;
let prisma;
let secretary, ada, bea, stranger, guest;

beforeAll(async () => {
  server = await startTestServer();
  prisma = server.running.get(Database).prisma;
  [secretary, ada, bea, stranger] = await Promise.all(
    ['Sam', 'Ada', 'Bea', 'Stan'].map((name) => server.client().asMember(name)),
  );
  guest = await server.client().asGuest();
});
afterAll(() => server.close());

async function emptyTeam(name = 'Firsts') {
  const club = await send(secretary, 'createClub', { name: 'Test Club' });
  return send(secretary, 'createTeam', { clubId: club.id, name });
}

/** Ada is captain, and Bea plays. */
async function fullTeam() {
  const { id, invitations } = await emptyTeam();
  await send(ada, 'joinTeam', { token: invitations.captainToken });
  await send(bea, 'joinTeam', { token: invitations.playerToken });
  return read(secretary, id);
}

describe('a club', () => {
  it('keeps its address when it is renamed', async () => {
    const club = await send(ada, 'createClub', { name: " St Zoë's  Owls " });
    expect(club).toMatchObject({
      name: "St Zoë's Owls",
      address: 'st-zoes-owls',
      secretary: { name: 'Ada' },
      viewerCanManage: true,
    });
    await send(ada, 'renameClub', { clubId: club.id, name: 'Larks' });
    await send(ada, 'createTeam', { clubId: club.id, name: 'Early Larks' });
    expect(
      await bea.query('{ club(address: "st-zoes-owls") { name viewerCanManage teams { name } } }'),
    ).toEqual({
      club: { name: 'Larks', viewerCanManage: false, teams: [{ name: 'Early Larks' }] },
    });
    expect(names((await ada.query('{ viewer { clubs { nodes { name } } } }')).viewer.clubs.nodes)).toEqual([
      'Larks',
    ]);
  });

  it('gets an address of its own when others take its name at the same time', async () => {
    const clubs = await Promise.all(
      ['Rooks', 'rooks', 'ROOKS!', 'New', '🎲'].map((name) => send(stranger, 'createClub', { name })),
    );
    expect(clubs.map(({ address }) => address).sort()).toEqual([
      'club',
      'new-2',
      'rooks',
      'rooks-2',
      'rooks-3',
    ]);
  });

  it('is founded once by a command sent twice', async () => {
    const args = { commandId: randomUUID(), name: 'Twice' };
    const [first, second] = await Promise.all([send(bea, 'createClub', args), send(bea, 'createClub', args)]);
    expect(second).toEqual(first);
    expect(await prisma.name.count({ where: { value: 'Twice' } })).toBe(1);
  });
});

describe('invitations', () => {
  it("make one captain of two who take the captain's link together", async () => {
    const { id, invitations } = await emptyTeam('Racers');
    const token = invitations.captainToken;
    expect(await preview(server.client(), token)).toEqual({ team: { name: 'Racers' }, makesCaptain: true });
    expect(await preview(server.client(), invitations.playerToken)).toMatchObject({ makesCaptain: false });

    const answers = await Promise.all([ada, bea].map((player) => send(player, 'joinTeam', { token })));
    expect(answers.map(({ viewerIsCaptain }) => viewerIsCaptain).sort()).toEqual([false, true]);
    expect(await preview(server.client(), token)).toMatchObject({ makesCaptain: false });
    expect((await read(secretary, id)).invitations).toEqual({ ...invitations, captainToken: null });
  });

  it('are shown to officers alone, and stay out of the ledger', async () => {
    const { id, invitations } = await fullTeam();
    expect(await read(ada, id)).toMatchObject({ invitations, viewerCanManage: true, viewerCanLeave: false });
    expect(await read(bea, id)).toMatchObject({
      invitations: null,
      viewerCanManage: false,
      viewerCanLeave: true,
      viewerIsMember: true,
    });
    expect(await read(server.client(), id)).toMatchObject({
      invitations: null,
      viewerIsMember: false,
      viewerIsCaptain: false,
    });
    const ledger = JSON.stringify(await prisma.event.findMany({ select: { body: true } }));
    expect(ledger).toContain(id);
    expect(ledger).not.toContain(invitations.playerToken);
    expect(ledger).not.toContain('Firsts');
  });

  it('stop working when renewed', async () => {
    const { id, invitations } = await fullTeam();
    const renewed = await send(ada, 'renewInvitations', { teamId: id });
    expect(await preview(server.client(), invitations.playerToken)).toBeNull();
    expect(await send(stranger, 'joinTeam', { token: invitations.playerToken })).toEqual({
      code: 'bad-invitation',
    });
    expect(await send(stranger, 'joinTeam', { token: renewed.invitations.playerToken })).toMatchObject({
      viewerIsMember: true,
    });
  });

  it('do not make a captain again once the last player has left', async () => {
    const { id, invitations } = await emptyTeam();
    await send(ada, 'joinTeam', { token: invitations.captainToken });
    expect(await send(ada, 'leaveTeam', { teamId: id })).toMatchObject({ captain: null, roster: [] });
    expect(await preview(server.client(), invitations.captainToken)).toBeNull();
  });
});

describe('a team', () => {
  it('is reordered, handed over, left and emptied', async () => {
    const { id: teamId, roster } = await fullTeam();
    const [adaId, beaId] = roster.map(({ id }) => id);
    expect(names((await send(ada, 'reorderRoster', { teamId, playerIds: [beaId, adaId] })).roster)).toEqual([
      'Bea',
      'Ada',
    ]);
    expect(await send(ada, 'appointCaptain', { teamId, playerId: beaId })).toMatchObject({
      captain: { name: 'Bea' },
      viewerCanManage: false,
    });
    const newest = async () =>
      (await ada.query('{ viewer { teams(first: 1) { nodes { id } } } }')).viewer.teams.nodes[0].id;
    expect(await newest()).toBe(teamId);
    expect(names((await send(ada, 'leaveTeam', { teamId })).roster)).toEqual(['Bea']);
    expect(await newest()).not.toBe(teamId);
    expect((await send(secretary, 'removePlayer', { teamId, playerId: beaId })).roster).toEqual([]);
  });

  it('is found at its old address after a change of name', async () => {
    const { id, address } = await emptyTeam('Old Name');
    expect(address).toBe(`old-name-${id}`);
    await send(secretary, 'renameTeam', { teamId: id, name: 'New Name' });
    expect((await read(guest, address)).address).toBe(`new-name-${id}`);
    expect(await read(guest, 'old-name-nothing')).toBeNull();
  });

  it('is followed live, from a version', async () => {
    const { id, version, invitations } = await emptyTeam();
    await send(ada, 'joinTeam', { token: invitations.playerToken });
    const changes = guest.iterate(
      `subscription ($teamId: ID!, $after: Int!) { teamChanged(teamId: $teamId, after: $after) { ${TEAM} } }`,
      { teamId: id, after: version },
    );
    const next = async () => (await changes.next()).value.data.teamChanged;
    expect(await next()).toMatchObject({ roster: [{ name: 'Ada' }], invitations: null });
    await send(bea, 'joinTeam', { token: invitations.playerToken });
    expect(names((await next()).roster)).toEqual(['Ada', 'Bea']);
  });

  it("is searched for by its name or its club's, a page at a time", async () => {
    const { id: clubId } = await send(secretary, 'createClub', { name: 'Quince Club' });
    await send(secretary, 'createTeam', { clubId, name: 'Seconds' });
    await emptyTeam('Quincey 100%');
    const query = `query ($search: String, $after: String) {
      teams(search: $search, first: 1, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } } }`;
    const find = async (search, after) => (await guest.query(query, { search, after })).teams;
    const first = await find('QUINCE');
    expect(first).toMatchObject({ nodes: [{ name: 'Quincey 100%' }], pageInfo: { hasNextPage: true } });
    expect(await find('QUINCE', first.pageInfo.endCursor)).toMatchObject({
      nodes: [{ name: 'Seconds' }],
      pageInfo: { hasNextPage: false },
    });
    expect((await find('%')).pageInfo.hasNextPage).toBe(false);
  });
});

it('refuses, and changes nothing', async () => {
  const { id: teamId, club, roster, invitations } = await fullTeam();
  const [adaId, playerId] = roster.map(({ id }) => id);
  const [clubId, token, name] = [club.id, invitations.playerToken, 'Unwanted'];
  const head = await server.running.get(Ledger).head();
  const cases = [
    [server.client(), 'createClub', { name }, 'signed-out'],
    [guest, 'createClub', { name }, 'forbidden'],
    [guest, 'joinTeam', { token }, 'forbidden'],
    [ada, 'renameClub', { clubId, name }, 'forbidden'],
    [ada, 'createTeam', { clubId, name }, 'forbidden'],
    [ada, 'createTeam', { clubId: 'none', name }, 'forbidden'],
    [ada, 'renameTeam', { teamId: 'none', name }, 'forbidden'],
    [stranger, 'leaveTeam', { teamId }, 'forbidden'],
    ...[bea, stranger].flatMap((client) => [
      [client, 'renameTeam', { teamId, name }, 'forbidden'],
      [client, 'removePlayer', { teamId, playerId }, 'forbidden'],
      [client, 'appointCaptain', { teamId, playerId }, 'forbidden'],
      [client, 'reorderRoster', { teamId, playerIds: [playerId, adaId] }, 'forbidden'],
      [client, 'renewInvitations', { teamId }, 'forbidden'],
    ]),
    [stranger, 'joinTeam', { token: `${token.slice(0, -1)}0` }, 'bad-invitation'],
    [stranger, 'joinTeam', { token: 'x' }, 'bad-invitation'],
    [ada, 'leaveTeam', { teamId }, 'captain-needed'],
    [ada, 'removePlayer', { teamId, playerId: 'nobody' }, 'not-on-roster'],
    [ada, 'reorderRoster', { teamId, playerIds: [adaId] }, 'roster-differs'],
    [ada, 'renameTeam', { teamId, name: 'a\nb' }, 'name-not-plain'],
    [ada, 'createClub', { name: ' ' }, 'name-missing'],
    [secretary, 'renameClub', { clubId, name: '' }, 'name-missing'],
    [secretary, 'createTeam', { clubId, name: 'a'.repeat(61) }, 'name-too-long'],
  ];
  for (const [client, mutation, args, code] of cases) {
    expect({ mutation, ...(await send(client, mutation, args)) }).toEqual({ mutation, code });
  }
  expect(await server.running.get(Ledger).head()).toBe(head);
  expect(await prisma.name.count({ where: { value: name } })).toBe(0);
});

it('has the same read models after a rebuild', async () => {
  await fullTeam();
  const order = { orderBy: { position: 'asc' } };
  const rows = () => Promise.all([prisma.club.findMany(order), prisma.team.findMany(order)]);
  const before = await rows();
  await prisma.team.deleteMany();
  await server.running.get(Projections).rebuild();
  expect(await rows()).toEqual(before);
});
