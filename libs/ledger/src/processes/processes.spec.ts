import { accept } from '@spellkeeper/decider';
import { on } from '../reactions';
import { header, pay, purses, until, useLedgers } from '../testing/purses';
import { Processes } from './processes';

const world = useLedgers();
const THANK = { name: 'thank', queue: 'post' };
const thanks = {
  name: 'thanks',
  reactions: [on(purses, { Paid: ({ coins }, jobs, { id }) => jobs.add(THANK, { id, coins }) })],
};

async function follow(enqueue, filling = 1, process = thanks) {
  const processes = world.closeAfterTest(new Processes(await world.instance(), world.report));
  processes.add(process);
  processes.fill({ id: filling, enqueue });
  return processes;
}

// The same promise is tested with BullMQ, and a killed server, in apps/api.
describe('followed through', () => {
  const added = [];
  const record = async (jobs) => void added.push(...jobs.map(({ id, data }) => [id, data.coins]));

  it('adds the jobs of events from before it started, with ids derived from their causes', async () => {
    await pay(await world.instance(), 'early', [1, 2]);
    await follow(record);
    await until(() => added.length === 2);
    expect(added).toEqual([
      ['thanks-1-0', 1],
      ['thanks-2-0', 2],
    ]);
  });

  it('keeps its place if it dies before the queue has the job', async () => {
    await pay(await world.instance(), 'early', [3]);
    const dying = await follow(() => Promise.reject(new Error('The queue is away.')));
    await until(() => world.failures.length > 0);
    await dying.close();
    expect(world.failures.splice(0).map(String)).toEqual(['Error: The queue is away.']);

    await follow(record);
    await until(() => added.length >= 3);
    expect(added.slice(2)).toEqual([['thanks-3-0', 3]]);
  });

  it('recreates the same jobs from the ledger alone', async () => {
    const first = added.splice(0);
    await follow(record, 2);
    await until(() => added.length > 0);
    expect(added).toEqual(first);
  });

  it('stops and says so at an event that it cannot answer', async () => {
    const broken = { name: 'broken', reactions: [on(purses, { Paid: () => JSON.parse('no') })] };
    const processes = await follow(record, 1, broken);
    await until(() => world.failures.length > 0);
    expect(processes.failures()).toEqual([expect.stringMatching(/broken process has stopped at event 1 /)]);
    expect(world.failures.splice(0)).toHaveLength(1);
    expect(await processes.lags(1)).toMatchObject([{ name: 'broken', events: 3 }]);
  });

  it('adds a distant alarm without being prompted by any later event', async () => {
    const at = Date.now() + 60_000;
    const alarms = [];
    const reminders = {
      name: 'reminders',
      reactions: [on(purses, { Hidden: (_, jobs) => jobs.add(THANK, null, at) })],
    };
    const ledger = await world.instance();
    const processes = world.closeAfterTest(new Processes(ledger, world.report));
    processes.add(reminders);
    processes.fill({ id: 1, enqueue: async (jobs) => void alarms.push(...jobs) });
    await processes.caughtUp();

    await ledger.execute(header(), purses, 'late', () => accept({ type: 'Hidden', word: 'soon' }));
    await until(() => alarms.length > 0);
    expect(alarms).toMatchObject([{ at }]);
  });
});
