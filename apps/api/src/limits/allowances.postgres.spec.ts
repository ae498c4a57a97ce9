import { Database } from '@spellkeeper/database';
import { startServer } from '../server/start-server';
import { Client } from '../testing/client';
import { eventually } from '../testing/eventually';
import { startTestServer } from '../testing/test-server';
import { COMMANDS_A_MINUTE } from './shares';

const FIFTY = `mutation { ${Array.from({ length: 50 }, (_, n) => `a${n}: changeName(name: "") { __typename }`).join(' ')} }`;

it('holds one person to one allowance of commands over two servers', async () => {
  const first = await startTestServer();
  const second = await startServer({
    database: first.location,
    host: '127.0.0.1',
    port: 0,
    demo: false,
    site: 'none',
  });
  try {
    const here = await first.client().asGuest();
    const there = Object.assign(new Client(second.url), { cookie: here.cookie });
    const shared = (count) =>
      eventually(async () =>
        expect(await second.get(Database).prisma.attempt.findMany()).toMatchObject([{ count }]),
      );

    for (let sent = 0; sent < COMMANDS_A_MINUTE - 100; sent += 50) await here.query(FIFTY);
    await shared(COMMANDS_A_MINUTE - 100);
    await Promise.all([there.query(FIFTY), there.query(FIFTY)]);
    await shared(COMMANDS_A_MINUTE);
    const { errors } = await there.request(FIFTY);
    expect(errors[0].extensions.code).toBe('TOO_MANY_REQUESTS');
  } finally {
    await second.close();
    await first.close();
  }
});
