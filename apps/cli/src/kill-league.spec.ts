import { Client, expectEverythingOnce, playTiedSeason, signUp, TIED_CAST } from '@spellkeeper/api/testing';
import { killableServer } from './testing/killable-server';

it('assigns the rota and calls both play-offs exactly once, though it is killed as it answers each cause', async () => {
  const server = await killableServer();
  try {
    const url = await server.start();
    const cast = await signUp(() => new Client(url), TIED_CAST);
    const league = await playTiedSeason(cast, async (cause) => {
      await cause();
      await server.kill();
      const restarted = await server.start();
      for (const client of Object.values(cast)) client.url = restarted;
    });
    await expectEverythingOnce(league);
    await cast.organiser.close();
  } finally {
    await server.close();
  }
}, 180_000);
