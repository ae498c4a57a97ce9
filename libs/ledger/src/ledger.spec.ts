import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { accept, refuse } from '@spellkeeper/decider';
import { event } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { readRange } from './event-store';
import { header, pay, purses, until, useLedgers } from './testing/purses';

const world = useLedgers();
const range = (length) => Array.from({ length }, (_, index) => index + 1);
const coinsIn = async (ledger, purse) => (await ledger.read(purses, purse)).state;

describe('immutable', () => {
  it.each([
    `UPDATE "Event" SET "body" = '{}'`,
    'DELETE FROM "Event"',
    'TRUNCATE "Event"',
    `INSERT INTO "Event" SELECT * FROM "Event" ON CONFLICT ("position") DO UPDATE SET "sender" = 'eve'`,
  ])('the database refuses %s', async (statement) => {
    await pay(await world.instance(), 'fixed');
    await expect(world.database.pool.query(statement)).rejects.toThrow('Events are immutable');
  });
});

describe('durable before visible', () => {
  it('tells neither the sender, a follower nor a reader of an event that is still waiting to commit', async () => {
    const ledger = await world.instance();
    await pay(ledger, 'held');
    const told = [];
    ledger.feed.listen('purse/held', () => told.push('follower'));
    const blocker = await world.database.pool.connect();
    await blocker.query(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('spellkeeper.ledger'))`);

    const paying = pay(ledger, 'held').then(() => told.push('sender'));
    await sleep(200);
    expect(told).toEqual([]);
    expect((await ledger.read(purses, 'held', 1)).state).toBe(1);

    await blocker.query('COMMIT');
    blocker.release();
    await paying;
    expect(told).toEqual(['follower', 'sender']);
  });

  it('waits for the disk even where the database has been told not to', async () => {
    const client = await world.database.pool.connect();
    await client.query(
      `BEGIN; SET LOCAL synchronous_commit = off; SELECT append_commands('[]', NULL, NULL, NULL, '')`,
    );
    const { rows } = await client.query(
      `SELECT current_setting('synchronous_commit') AS sync, current_setting('fsync') AS fsync`,
    );
    await client.query('ROLLBACK');
    client.release();
    expect(rows).toEqual([{ sync: 'on', fsync: 'on' }]);
  });
});

describe('once', () => {
  const roll = (ledger, purse, command) =>
    ledger.execute(command, purses, purse, () => accept({ type: 'Paid', coins: Math.random() }));

  it('gives a command sent again its first answer, on any instance and at any time', async () => {
    const [one, other] = [await world.instance(), await world.instance()];
    const command = header();
    const answers = await Promise.all(
      [one, one, other, other].map((ledger) => roll(ledger, 'dice', command)),
    );
    await pay(one, 'dice');
    answers.push(await roll(await world.instance(), 'dice', command));
    for (const answer of answers) expect(answer).toEqual({ ...answers[0], ok: true, version: 1 });
    expect(await one.history(purses, 'dice')).toHaveLength(2);
  });

  it('gives the first answer even though the rules would now refuse', async () => {
    const ledger = await world.instance();
    await pay(ledger, 'spent', [5]);
    const command = header();
    const first = await pay(ledger, 'spent', [-5], command);
    expect(await pay(ledger, 'spent', [-5], command)).toEqual(first);
    expect(await pay(ledger, 'spent', [-5])).toMatchObject({ refusal: { code: 'too-poor' } });
  });

  it('creates a thing once, though each sending picks a new id for it', async () => {
    const ledger = await world.instance();
    const command = header();
    const answers = await Promise.all(['new-1', 'new-2', 'new-3'].map((id) => pay(ledger, id, [1], command)));
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
  });

  it('keeps senders’ ids apart, and refuses an id that was used for something else', async () => {
    const ledger = await world.instance();
    await pay(ledger, 'ids');
    await pay(ledger, 'ids', [1], header('same', 'ann'));
    expect(await pay(ledger, 'ids', [1], header('same', 'bob'))).toMatchObject({ version: 3 });
    const used = { refusal: { code: 'command-id-used' } };
    expect(await pay(ledger, 'ids', [1], header('same', 'ann', 'Other'))).toMatchObject(used);
    expect(await pay(ledger, 'elsewhere', [1], header('same', 'ann'))).toMatchObject(used);
    expect(await pay(ledger, 'ids', [1], header('no spaces'))).toMatchObject({
      refusal: { code: 'bad-command-id' },
    });
  });

  it('never refuses or accepts on the word of a stale cache', async () => {
    const [one, other] = [await world.instance(), await world.instance()];
    await pay(one, 'shared', [1]);
    await pay(other, 'shared', [9]);
    expect(await pay(one, 'shared', [-10])).toMatchObject({ ok: true, version: 3 });
    expect(await pay(other, 'shared', [-10])).toMatchObject({ refusal: { code: 'too-poor' } });
  });

  const transfer = (ledger, from, to, coins) =>
    ledger.execute(header(), purses, from, async (held, transaction) => {
      await transaction.read(purses, to);
      transaction.append(purses, to, [{ type: 'Paid', coins }]);
      transaction.keepSecret(`secret/${coins}`, 'hush');
      transaction.giveName(`name/${coins}`, 'Ann');
      return held < coins ? refuse('too-poor', 'Too poor.') : accept({ type: 'Paid', coins: -coins });
    });

  it('stores several streams, secrets and names together or not at all', async () => {
    const ledger = await world.instance();
    await pay(ledger, 'giver', [5]);
    await transfer(ledger, 'giver', 'taker', 3);
    await transfer(ledger, 'giver', 'taker', 4);
    expect([await coinsIn(ledger, 'giver'), await coinsIn(ledger, 'taker')]).toEqual([2, 3]);
    const { secret, name } = world.database.prisma;
    expect(await secret.findMany()).toEqual([{ id: 'secret/3', value: 'hush' }]);
    expect(await name.findMany()).toEqual([{ id: 'name/3', value: 'Ann' }]);
  });

  it('neither makes nor loses a coin when instances race over the same purses', async () => {
    const ledgers = [await world.instance(), await world.instance()];
    const names = ['a', 'b', 'c'];
    for (const name of names) await pay(ledgers[0], name, [4]);
    await Promise.all(range(36).map((n) => transfer(ledgers[n % 2], names[n % 3], names[(n + 1) % 3], 3)));
    const fresh = await world.instance();
    const held = await Promise.all(names.map((name) => coinsIn(fresh, name)));
    expect(held.reduce((sum, coins) => sum + coins)).toBe(12);
    expect(Math.min(...held)).toBeGreaterThanOrEqual(0);
  });
});

describe('in order, with no gaps', () => {
  it('shows a reader of the whole ledger every event of three writers, once and in order', async () => {
    const reader = await world.instance();
    const start = await reader.head();
    const heard = [];
    reader.feed.listen(null, ({ position }) => heard.push(position - start));
    const writers = [reader, await world.instance(), await world.instance()];
    await Promise.all(
      range(60).map(async (n) => {
        for (let round = 0; round < 5; round++) await pay(writers[n % 3], `busy-${n}`, [1, 2]);
      }),
    );
    await until(() => heard.length >= 600);
    expect(heard).toEqual(range(600));
  });

  it.each([
    ['commands that arrive together in one transaction', 20, 1],
    ['the first of a crowd while the rest are decided, and those together', 120, 2],
  ])('commits %s', async (_, events, commits) => {
    const ledger = await world.instance();
    await Promise.all(range(events).map((n) => pay(ledger, `group-${events}-${n}`)));
    const { rows } = await world.database.pool.query(
      `SELECT count(DISTINCT xmin::text)::int AS commits, count(*)::int AS events FROM "Event" WHERE "stream" LIKE 'purse/group-${events}-%'`,
    );
    expect(rows).toEqual([{ commits, events }]);
  });

  it('does not let a stale command of two events, or unstorable text, spoil its batch', async () => {
    const [one, other] = [await world.instance(), await world.instance()];
    for (const purse of ['stale', 'before', 'after', 'nul', 'half', 'named']) await pay(one, purse, [2]);
    await pay(other, 'stale', [-2]);
    const note = (purse, text) =>
      one.execute(header(), purses, purse, () => accept({ type: 'Paid', coins: 1, note: text }));
    const answers = await Promise.all([
      note('before', 'a backslash, then u0000: \\u0000'),
      pay(one, 'stale', [-1, -1]),
      note('nul', 'a\0b'),
      note('half', '\ud83d'),
      one.execute(header(), purses, 'named', (_, transaction) => {
        transaction.giveName('x', '\\\0');
        return accept({ type: 'Paid', coins: 1 });
      }),
      pay(one, 'no\0such'),
      pay(one, 'after'),
    ]);
    expect(answers.map(({ refusal }) => refusal?.code ?? 'ok')).toEqual([
      'ok',
      'too-poor',
      ...Array(4).fill('unstorable-text'),
      'ok',
    ]);
    expect(await one.history(purses, 'stale')).toHaveLength(2);
  });

  it('meets a follower’s catch-up and live feed with no gap or repeat, wherever it joins and however slow it is', async () => {
    const [one, other] = [await world.instance(), await world.instance()];
    const last = 1_300;
    const follow = async (after, pauseMs) => {
      const versions = [];
      for await (const events of one.follow(purses, 'watched', after)) {
        versions.push(...events.map(({ version }) => version));
        if (versions.at(-1) >= last) break;
        await sleep(pauseMs);
      }
      expect(versions).toEqual(range(last).slice(after));
    };
    const followers = [follow(0, 700)];
    for (let written = 0; written < last; written += 50) {
      followers.push(follow(written % 100 === 0 ? written : 0, 0));
      await pay(written % 150 === 0 ? other : one, 'watched', Array(50).fill(1));
    }
    await Promise.all(followers);
  });

  it('lets go of a follower that is waiting', async () => {
    const follower = (await world.instance()).follow(purses, 'quiet', 0);
    const waiting = follower.next();
    await sleep(50);
    await follower.return();
    expect(await waiting).toEqual({ done: true, value: undefined });
  });
});

describe('chained', () => {
  const sha256 = (text) => createHash('sha256').update(text).digest('hex');
  const hide = (ledger) =>
    ledger.execute(header(), purses, 'chain', () => accept({ type: 'Hidden', word: 'OWL' }));

  it('hashes each event by the published recipe, over the one before it, and salts a secret body', async () => {
    const ledger = await world.instance();
    await ledger.execute(header(), purses, 'chain', () => accept({ type: 'Paid', note: 'é', coins: 1 }));
    await hide(await world.instance());
    await hide(ledger);
    const events = await ledger.history(purses, 'chain');
    const bodies = ['{"coins":1,"note":"é"}', '{"word":"OWL"}', '{"word":"OWL"}'];
    events.forEach(({ type, commandId, at, salt, hash }, index) => {
      const previous = events[index - 1]?.hash ?? '0'.repeat(64);
      const digest = sha256((salt ?? '') + bodies[index]);
      const link = [previous, 'purse/chain', index + 1, type, 1, commandId, 'Pay', 'ann', at, digest];
      expect(hash).toBe(sha256(JSON.stringify(link)));
    });
    expect(events.map(({ salt }) => salt?.length)).toEqual([undefined, 32, 32]);
    expect(events[1].salt).not.toBe(events[2].salt);
  });
});

describe('versioned', () => {
  const inPence = {
    ...purses,
    events: { Paid: event({ pence: z.int() }, { upgrades: [({ coins }) => ({ pence: coins * 100 })] }) },
    evolve: (pence, paid) => pence + paid.pence,
  };

  it('records each event’s command, sender and time', async () => {
    const ledger = await world.instance({ now: () => 1_234 });
    const { events } = await pay(ledger, 'recorded', [1, 2], header('c-1', 'bob'));
    const stored = await readRange(world.database.pool, events[0].position - 1, events[1].position);
    expect(stored).toEqual(events);
    expect(stored[1]).toMatchObject({
      commandId: 'c-1',
      commandName: 'Pay',
      sender: 'bob',
      at: 1_234,
      schemaVersion: 1,
    });
  });

  it('upgrades an old event on reading, and leaves it stored as it was', async () => {
    await pay(await world.instance(), 'old', [2]);
    const later = await world.instance();
    await later.execute(header(), inPence, 'old', () => accept({ type: 'Paid', pence: 5 }));
    expect((await later.read(inPence, 'old')).state).toBe(205);
    expect(await later.history(inPence, 'old')).toMatchObject([
      { schemaVersion: 1, body: { coins: 2 } },
      { schemaVersion: 2, body: { pence: 5 } },
    ]);
    await expect((await world.instance()).read(purses, 'old')).rejects.toThrow(
      /version 2 of Paid, which this release/,
    );
  });

  it('stores nothing that does not fit its schema', async () => {
    const ledger = await world.instance();
    await expect(pay(ledger, 'strict', [1, 'two'])).rejects.toThrow(/coins/);
    await expect(ledger.execute(header(), purses, 'strict', () => accept({ type: 'Lost' }))).rejects.toThrow(
      /Lost/,
    );
    expect(await ledger.history(purses, 'strict')).toEqual([]);
  });
});

it('folds a stream again once it has left the cache', async () => {
  const ledger = await world.instance({ cachedStreams: 2 });
  for (const purse of ['x', 'y', 'z', 'x', 'y', 'z']) await pay(ledger, purse, [2]);
  expect(await pay(ledger, 'x', [-4])).toMatchObject({ ok: true, version: 3 });
});

it('keeps prose beside its event, which holds only a salted hash', async () => {
  const ledger = await world.instance();
  const write = (text) =>
    ledger.execute(header(), purses, 'noted', (_, transaction) =>
      accept({ type: 'Paid', coins: 1, note: transaction.keepProse(text) }),
    );
  const [first, second] = [await write('For the fine'), await write('For the fine')];
  const hash = first.events[0].body.note;
  const { salt, ...kept } = await world.database.prisma.prose.findUnique({ where: { hash } });
  expect(kept).toEqual({ hash, text: 'For the fine', author: 'ann', stream: first.events[0].stream });
  expect(hash).toBe(createHash('sha256').update(`${salt}For the fine`).digest('hex'));
  expect(second.events[0].body.note).not.toBe(hash);
  expect(await write('a\0b')).toMatchObject({ refusal: { code: 'unstorable-text' } });
});

it('rehearses commands one on top of another, and neither stores nor tells of them', async () => {
  const ledger = await world.instance();
  await pay(ledger, 'rehearsed', [5]);
  const told = [];
  ledger.feed.listen('purse/rehearsed', (stored) => told.push(stored));
  const rehearsal = ledger.rehearse();
  expect(await pay(rehearsal, 'rehearsed', [-3])).toMatchObject({ ok: true, version: 2 });
  expect(await pay(rehearsal, 'rehearsed', [-3])).toMatchObject({ refusal: { code: 'too-poor' } });
  expect(await rehearsal.before(purses, 'rehearsed')).toMatchObject({ state: 5 });
  expect(await rehearsal.after(purses, 'rehearsed')).toMatchObject({ state: 2 });
  expect([await coinsIn(ledger, 'rehearsed'), told]).toEqual([5, []]);
});

describe('a sole writer', () => {
  it('reads what it has written without asking the database, and again from there once it has forgotten', async () => {
    const ledger = await world.instance({ soleWriter: true, cachedStreams: 2 });
    for (const purse of ['sole-1', 'sole-2', 'sole-3']) await pay(ledger, purse);
    const { events } = await pay(ledger, 'sole-3');
    const blocker = await world.database.pool.connect();
    await blocker.query('BEGIN; LOCK TABLE "Event"');
    expect(await coinsIn(ledger, 'sole-3')).toBe(2);
    expect(await ledger.head()).toBe(events[0].position);
    await blocker.query('COMMIT');
    blocker.release();
    expect(await coinsIn(ledger, 'sole-1')).toBe(1);
  });

  it('never reads a stream as it was before a command that has been answered', async () => {
    const ledger = await world.instance({ soleWriter: true, cachedStreams: 3 });
    await Promise.all(
      range(8).map(async (purse) => {
        for (const coins of range(10)) {
          const { events } = await pay(ledger, `sole-busy-${purse}`);
          expect(await coinsIn(ledger, `sole-busy-${purse}`)).toBe(coins);
          expect(await ledger.head()).toBeGreaterThanOrEqual(events[0].position);
        }
      }),
    );
  });
});
