import { setUpLeague, signUp } from '../leagues/testing/league-script';
import { startTestServer } from '../testing/test-server';

it('stops a query that goes round in circles, over either transport, and still answers one that does not', async () => {
  const server = await startTestServer();
  try {
    const cast = await signUp(() => server.client(), 'A1');
    const league = await setUpLeague(cast, 'ABCDEFGHIJKL');
    await league.start();
    const laps = (count) =>
      `{ season(id: "${league.seasonId}") { ${'rounds { fixtures { season { '.repeat(count)} id ${'} } } '.repeat(count)} } }`;

    expect((await cast.A1.query(laps(1))).season.rounds).toHaveLength(11);
    for (const reply of [await cast.A1.request(laps(4)), (await cast.A1.iterate(laps(4)).next()).value]) {
      expect(reply.errors[0].message).toMatch(/would list more than 20000 things/);
    }
  } finally {
    await server.close();
  }
});
