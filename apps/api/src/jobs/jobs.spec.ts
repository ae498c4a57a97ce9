import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '@spellkeeper/database';
import { createTestDatabase } from '@spellkeeper/database/testing';
import pg from 'pg';
import { unlessStuck } from '../sample/unless-stuck';
import { openApplication } from '../server/application';
import { log } from '../server/log';
import { eventually } from '../testing/eventually';
import { moveClock } from '../testing/moved-clock';
import { bundled } from './bundles';
import { JobFailures } from './job-failures';
import { JobQueue } from './job-queue';
import { JobStore } from './job-store';

const HOUR = 3_600_000;

let created, application, store;

beforeAll(async () => {
  created = await createTestDatabase();
  application = await openApplication(created.location, { mode: 'simulate', botPauseMs: 0 });
  store = application.get(JobStore);
});
beforeEach(() => jest.spyOn(log, 'error').mockImplementation(() => undefined));
afterEach(() => jest.restoreAllMocks());
afterAll(async () => {
  await application.close();
  await created.drop();
});

const sql = async (text) => (await application.get(Database).pool.query(text)).rows;

/** Adds a job of a new kind, and gives its handler. */
async function add(name, { at = null, queue = 'sequels', work = () => undefined } = {}) {
  const handler = jest.fn(async () => work());
  application.get(JobQueue).handle({ name, queue }, handler);
  await store.add([{ id: name, type: { name, queue }, data: null, at }]);
  return handler;
}

const done = (name) => eventually(async () => expect(await store.find('sequels', name)).toBeUndefined());

it('keeps nothing of a job that is done, so that its id can be used again', async () => {
  for (let time = 0; time < 2; time++) {
    const handler = await add('twice');
    await done('twice');
    expect(handler).toHaveBeenCalledTimes(1);
  }
});

it('does each job of a bundle under its own id, and tries one that fails again by itself', async () => {
  const type = { name: 'crowd', queue: 'sequels', bundled: true };
  const handler = jest.fn(async (number) => {
    if (number === 7 && handler.mock.calls.filter(([other]) => other === 7).length < 3)
      throw new Error('Not yet.');
  });
  application.get(JobQueue).handle(type, handler);
  const crowd = Array.from({ length: 30 }, (_, data) => ({ id: `crowd-${data}`, type, data, at: null }));
  const alarm = { id: 'later', type, data: 99, at: Date.now() + HOUR };

  const packed = bundled([alarm, ...crowd]);
  expect(packed.map(({ id }) => id)).toEqual(['later', 'crowd-0-to-crowd-24', 'crowd-25-to-crowd-29']);
  await store.add(packed.slice(1));
  for (const id of ['crowd-0-to-crowd-24', 'crowd-25-to-crowd-29', 'crowd-7']) await done(id);
  const sent = handler.mock.calls.map(([, { commandId }]) => commandId);
  expect(sent.sort()).toEqual([...crowd.map(({ id }) => id), 'crowd-7', 'crowd-7'].sort());
});

it('opens a queue afresh if its first connection failed', async () => {
  const { connect } = pg.Pool.prototype;
  const cut = jest.spyOn(pg.Pool.prototype, 'connect').mockImplementation(function (...args) {
    // The pool's own queries pass a callback.
    const opening = args.length === 0 && this.options.options?.includes('bullmq');
    return opening ? Promise.reject(new Error('Cut off.')) : connect.apply(this, args);
  });
  await expect(store.find('unopened', 'any')).rejects.toThrow('Cut off.');
  cut.mockRestore();
  expect(await store.find('unopened', 'any')).toBeUndefined();
});

it('gives up on a simulation whose job keeps failing, and keeps no trace of each attempt', async () => {
  const handler = await add('sulk', { work: () => Promise.reject(new Error('Not now.')) });
  await expect(unlessStuck(application, new Promise(() => undefined), 500)).rejects.toMatchObject({
    name: 'StartupError',
    message: 'The season cannot go on. The job sulk keeps failing: Error: Not now.',
  });
  expect((await store.find('sequels', 'sulk')).stacktrace).toEqual([]);
  handler.mockResolvedValue();
  await done('sulk');
});

describe('a job no longer counts as failing', () => {
  const counted = (failures) =>
    eventually(async () => expect(await application.get(JobFailures).count()).toBe(failures));

  it('once it is done, though the queue never heard that it failed', async () => {
    await application
      .get(JobFailures)
      .note('cut', { queueName: 'sequels', name: 'cut', attemptsMade: 0 }, 'No.');
    await add('cut');
    await done('cut');
    await counted(0);
  });

  it('while it waits for its hour to come again, after the clock is set back', async () => {
    const handler = await add('early', { at: Date.now(), work: () => Promise.reject(new Error('Not now.')) });
    await counted(1);
    moveClock(-HOUR);
    await counted(0);
    handler.mockResolvedValue();
    moveClock(HOUR);
    await done('early');
  });
});

it('rings an alarm whose hour passed while the machine slept', async () => {
  const handler = await add('alarm', { at: Date.now() + HOUR });
  await sleep(500);
  moveClock(HOUR);
  await eventually(() => expect(handler).toHaveBeenCalled());
});

it('takes over a dead process’s job, and tries a failed one again, though the clock has been set back', async () => {
  moveClock(2 * HOUR);
  const now = Date.now();
  await Promise.all(['held', 'failed'].map((name) => add(name, { at: now + HOUR })));
  const checkedAt = `SELECT value::float8 FROM bullmq.meta WHERE queue = 'sequels' AND field = 'stalled-check'`;
  await eventually(async () => expect((await sql(checkedAt))[0].value).toBeGreaterThan(now + 2_000));
  await sql(`UPDATE bullmq.job SET data = '{"at": null}', attempts_made = 1 WHERE id IN ('held', 'failed');
    UPDATE bullmq.job SET state = 'active', lock_token = 'dead', locked_until_ms = ${now + HOUR} WHERE id = 'held'`);
  moveClock(-2 * HOUR);
  await Promise.all(['held', 'failed'].map(done));
});
