import pg from 'pg';
import { pay, until, useLedgers } from './testing/purses';

const world = useLedgers();
// Far more than the greetings that can be heard meanwhile.
const PAYMENTS = 50;

async function notificationsOfPayments(ledger) {
  const client = new pg.Client(world.database.connection);
  await client.connect();
  let heard = 0;
  client.on('notification', () => heard++);
  await client.query('LISTEN ledger');
  for (let payment = 0; payment < PAYMENTS; payment++) await pay(ledger, 'told');
  await client.query('SELECT 1');
  await client.end();
  return heard;
}

it('leaves out the notifications of its commits while it is alone, and sends them again once another has come', async () => {
  const first = await world.instance();
  expect(first.feed.signature).not.toBeNull();
  await until(() => first.feed.signature === null);
  expect(await notificationsOfPayments(first)).toBeLessThan(PAYMENTS);

  await world.instance();
  await until(() => first.feed.signature !== null);
  expect(await notificationsOfPayments(first)).toBeGreaterThanOrEqual(PAYMENTS);
});
