import { Database } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { ask, rule } from '../disputes/testing/operations';
import { JobQueue } from '../jobs/job-queue';
import { must, setUpLeague, signUp } from '../leagues/testing/league-script';
import { startMailServer } from '../mail/testing/mail-server';
import { eventually } from '../testing/eventually';
import { startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { Postbag } from './postbag';

let server, smtp, cast, league;
const emails = {};

beforeAll(async () => {
  smtp = await startMailServer();
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 B1 B2');
  cast.C1 = await server.client().asMember('C1', 'gone@example.org');
  for (const name in cast) emails[name] = (await cast[name].query('{ viewer { email } }')).viewer.email;
  league = await setUpLeague(cast, 'ABC', { boards: 1 });
});
afterAll(async () => {
  await server.close();
  await smtp.stop();
});

const REFUSAL = '... on Refusal { code }';

function announce(text: string, client = cast.organiser) {
  return client.send(
    `mutation ($commandId: ID!, $seasonId: ID!, $text: String!) { announce(commandId: $commandId, seasonId: $seasonId, text: $text) {
      ${REFUSAL} ... on Season { announcements { nodes { number text author { name } } } } } }`,
    { seasonId: league.seasonId, text },
  );
}

async function noticesOf(client, kind?: string) {
  const fields = 'id kind title detail path isRead time { label at }';
  const { viewer } = await client.query(`{ viewer { notices { nodes { ${fields} } } } }`);
  return viewer.notices.nodes.filter((notice) => !kind || notice.kind === kind);
}

/** Waits for someone's newest notice of a kind to match. */
function told(client, kind: string, expected: object = {}) {
  return eventually(async () => {
    const [newest] = await noticesOf(client, kind);
    expect(newest).toMatchObject(expected);
    return newest;
  });
}

const prisma = () => server.running.get(Database).prisma;
const owed = () => prisma().notice.count({ where: { mailAt: { not: null } } });
const posted = () => eventually(async () => expect(await owed()).toBe(0));
const lettersWith = (words: string) => smtp.letters.filter(({ text }) => text.includes(words));
const readersOf = (words: string) =>
  lettersWith(words)
    .map(({ recipients }) => Object.keys(emails).find((name) => recipients.join() === emails[name]))
    .sort();

it('lets only the organiser announce, counts it live, and keeps its words out of the ledger', async () => {
  const counts = cast.A1.iterate('subscription { noticesChanged { unreadNotices } }');
  let last;
  // On a server, the look-out for other processes' notices may repeat a count.
  async function count() {
    const { unreadNotices } = (await counts.next()).value.data.noticesChanged;
    return unreadNotices === last ? count() : (last = unreadNotices);
  }
  expect(await count()).toBe(0);
  expect(await announce('Free cake', cast.A1)).toEqual({ code: 'forbidden' });
  expect(await announce(' ')).toEqual({ code: 'text-missing' });
  expect((await announce('Bring a pencil')).announcements.nodes).toEqual([
    { number: 1, text: 'Bring a pencil', author: { name: 'organiser' } },
  ]);
  expect(await count()).toBe(1);

  const { id } = await told(cast.A1, 'ANNOUNCEMENT', { detail: 'Bring a pencil', isRead: false });
  const read = `mutation { readNotices(ids: [${id}]) { ... on Viewer { unreadNotices } } }`;
  expect(await cast.B1.send(read)).toEqual({ unreadNotices: 1 });
  await told(cast.A1, 'ANNOUNCEMENT', { isRead: false });
  await cast.A1.send(read);
  expect(await count()).toBe(0);
  const events = await prisma().event.findMany({ select: { body: true } });
  expect(JSON.stringify(events)).not.toContain('pencil');
});

it('sends no backlog once it has a mail server, keeps names as text, and is not held up by a dead address', async () => {
  await server.stop();
  await server.startAgain({ mail: smtp.settings });
  const name = '<b>Élan</b> =?utf-8?q?x?= "A", b@c.org';
  await must(cast.organiser, 'renameLeague', { leagueId: league.id, name });
  await announce('New hall\nBcc: thief@example.org\n.\n<i>Park behind it</i>');
  await told(cast.C1, 'ANNOUNCEMENT', { detail: expect.stringContaining('New hall') });
  await posted();

  expect(smtp.letters).toHaveLength(3);
  expect(smtp.turnedAway).toEqual([emails.C1]);
  expect(readersOf('New hall')).toEqual(['A1', 'B1', 'B2']);
  const [{ subject, text, html, bcc }] = smtp.letters;
  expect({ subject, html, bcc }).toEqual({ subject: `An announcement from ${name}` });
  expect(text).toContain('New hall\nBcc: thief@example.org\n.\n<i>Park behind it</i>');
  expect(text).toMatch(/https:\/\/league\.example\.org\/leagues\/[\w-]+\/seasons\/1\/announcements/);
  await must(cast.organiser, 'renameLeague', { leagueId: league.id, name: 'Town' });
});

it('turns a kind off on the site or from an e-mail, and loses nothing while the mail server is down', async () => {
  const { headers, text } = smtp.letters.find(({ recipients }) => recipients[0] === emails.B2);
  const button = new URL(headers.find(({ key }) => key === 'list-unsubscribe').value.slice(1, -1));
  const press = (method: string, search = button.search) =>
    fetch(server.running.url + button.pathname + search, { method, redirect: 'manual' });
  const setting = async () => {
    const token = /stop\?token=(\S+)/.exec(text)[1];
    return (await server.client().query(`{ noticeSetting(token: "${token}") { kind delivery } }`))
      .noticeSetting;
  };
  expect((await press('GET')).status).toBe(303);
  expect((await press('POST', button.search.replace(league.ids.B2, league.ids.A1))).status).toBe(404);
  expect(await setting()).toEqual({ kind: 'ANNOUNCEMENT', delivery: 'SITE_AND_EMAIL' });
  expect((await press('POST')).status).toBe(200);
  expect(await setting()).toEqual({ kind: 'ANNOUNCEMENT', delivery: 'SITE' });
  await cast.B1.send(`mutation { chooseNoticeDelivery(kind: ANNOUNCEMENT, delivery: OFF) { ${REFUSAL} } }`);

  await smtp.stop();
  await announce('Doors at seven');
  await told(cast.B2, 'ANNOUNCEMENT', { detail: 'Doors at seven' });
  expect(await noticesOf(cast.B1, 'ANNOUNCEMENT')).toHaveLength(2);
  await eventually(async () =>
    expect(await prisma().notice.count({ where: { attempts: { gt: 0 } } })).toBe(1),
  );
  await smtp.startAgain();
  await posted();
  expect(readersOf('Doors at seven')).toEqual(['A1']);
});

it('tries a full mailbox again, but not for ever', async () => {
  const readdress = (from, email) => prisma().user.update({ where: { email: from }, data: { email } });
  await readdress(emails.A1, 'full@example.org');
  const tries = () => smtp.turnedAway.filter((address) => address.startsWith('full')).length;
  const owe = (at) =>
    prisma().notice.updateMany({
      where: { player: league.ids.A1, read: false, topic: { endsWith: '/3' } },
      data: { at, mailAt: new Date(), attempts: 10 },
    });
  await owe(new Date());
  server.running.get(Postbag).wake();
  await eventually(async () => expect(await prisma().notice.count({ where: { attempts: 11 } })).toBe(1));
  expect([tries(), await owed()]).toEqual([1, 1]);

  await owe(new Date(Date.now() - 5 * 86_400_000));
  server.running.get(Postbag).wake();
  await posted();
  expect(tries()).toBe(2);
  await readdress('full@example.org', emails.A1);
});

it('tells whoever is concerned of a line-up, a duty, a dispute, a ruling, a date and a play-off', async () => {
  await league.start();
  await told(cast.A1, 'DUTY', { title: 'You are the Moderator of B v C', detail: 'Town' });
  await told(cast.B1, 'LINE_UP', {
    title: 'Your line-up is due for B v C',
    time: { label: 'Hand it in by' },
  });
  expect(await noticesOf(cast.B2, 'LINE_UP')).toEqual([]);
  await eventually(() => expect(readersOf('line-up is due for B v C')).toEqual(['B1']));

  const [board] = (await league.seat(1)).boards;
  await league.lose(board, 'C1');
  const { id: disputeId } = await ask(cast.C1, 'raiseDispute', { subject: { gameId: board.game.id } });
  for (const name of ['A1', 'B1'])
    await told(cast[name], 'DISPUTE', { path: `/disputes/${disputeId}#latest` });
  await rule(cast.A1, { disputeId, remedy: { kind: 'UPHOLD' } });
  for (const name of ['B1', 'C1'])
    await told(cast[name], 'RULING', { title: 'A ruling has been made in B v C' });
  expect([await noticesOf(cast.C1, 'DISPUTE'), await noticesOf(cast.A1, 'RULING')]).toEqual([[], []]);

  const third = await league.fixture(3, { home: { name: 'C' }, away: { name: 'A' } });
  const move = { fixtureId: third.id, move: { startsAt: new Date(Date.now() + 600_000).toISOString() } };
  await must(cast.C1, 'proposeDate', move);
  await told(cast.A1, 'DATE', { title: 'The other captain asks to move C v A' });
  await must(cast.organiser, 'rescheduleFixture', move);
  await told(cast.A1, 'DATE', { title: 'C v A has a new date', time: { at: move.move.startsAt } });
  expect(await noticesOf(cast.A1, 'DATE')).toHaveLength(1);

  // Each team now wins once, by the same score.
  await league.lose((await league.seat(2)).boards[0], 'B1');
  await league.lose((await league.seat(3)).boards[0], 'A1');
  await told(cast.B2, 'PLAY_OFF', { title: 'A play-off has been called in Town' });
});

it('tells of a turn in a slow game only, and e-mails no guest', async () => {
  const players = [cast.B2, await server.client().asGuest()];
  const quick = await startFriendly(players, { clock: { per: 'HAND', seconds: 60 } });
  const untimed = await startFriendly(players);
  const slow = await startFriendly(players, { clock: { per: 'HAND', seconds: 86_400 } });
  await Promise.all([quick.pass(), untimed.pass()]);
  const turn = { title: 'It is your turn at Wxyzaerds', path: `/games/${slow.id}` };
  await told((await slow.order())[0], 'TURN', turn);
  await slow.pass();
  if ((await slow.order())[0] !== cast.B2) {
    await told(players[1], 'TURN', turn);
    await slow.pass();
  }
  await eventually(() => expect(readersOf(turn.path)).toEqual(['B2']));
  for (const player of players) expect(await noticesOf(player, 'TURN')).toMatchObject([turn]);
});

it('gives nothing again after a rebuild, a lost queue and a restart', async () => {
  await cast.B1.send(`mutation { chooseNoticeDelivery(kind: ANNOUNCEMENT, delivery: SITE) { ${REFUSAL} } }`);
  const stored = () => prisma().notice.findMany({ select: { id: true, read: true }, orderBy: { id: 'asc' } });
  const before = await stored();
  await server.running.get(Projections).rebuild();
  await server.running.get(JobQueue).recreateJobs();
  // Its e-mail is still owed as the server stops.
  await smtp.stop();
  await announce('Last orders');
  await told(cast.A1, 'ANNOUNCEMENT', { detail: 'Last orders' });
  await server.stop();
  await smtp.startAgain();
  await server.startAgain({ mail: smtp.settings });
  await eventually(() => expect(readersOf('Last orders')).toEqual(['A1']));

  expect((await stored()).slice(0, -4)).toEqual(before);
  const sent = smtp.letters.map(({ recipients, text }) => recipients + text);
  expect(new Set(sent).size).toBe(sent.length);
});

it('gives an e-mail the same Message-ID when a kill has lost the note that it was sent', async () => {
  await posted();
  const { id } = await prisma().notice.findFirst({
    where: { player: league.ids.A1 },
    orderBy: { id: 'desc' },
  });
  await prisma().notice.update({ where: { id }, data: { mailAt: new Date(), mailedAt: null } });
  server.running.get(Postbag).wake();
  await posted();
  const [first, repeat] = lettersWith('Last orders');
  expect(repeat.messageId).toBe(first.messageId);
});
