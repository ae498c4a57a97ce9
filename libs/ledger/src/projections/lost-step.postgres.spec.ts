import { on } from '../reactions';
import { pay, purses, useLedgers } from '../testing/purses';
import { Projections } from './projections';

const world = useLedgers();

const paid = {
  name: 'paid',
  tables: ['Name'],
  reactions: [on(purses, { Paid: (_, rows, { id }) => rows.put('Name', { id, value: 'paid' }) })],
};

it('takes a step again that a crash of PostgreSQL has lost', async () => {
  const { pool, prisma } = world.database;
  const ledger = await world.instance();
  const projections = world.closeAfterTest(new Projections(ledger, world.report, false));
  projections.add(paid);
  await pay(ledger, 'mine');
  await projections.caughtUp();

  // What a crash leaves: no connections, and none of the commits that did not wait for the disk.
  const clients = await Promise.all(Array.from({ length: pool.totalCount }, () => pool.connect()));
  await clients[0].query('DELETE FROM "Name"; DELETE FROM "Checkpoint"');
  for (const client of clients) client.release(true);

  await projections.caughtUp();
  expect(await prisma.name.findMany()).toEqual([{ id: 'mine', value: 'paid' }]);
});
