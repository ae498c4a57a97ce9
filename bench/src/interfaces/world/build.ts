import { createChance } from '@spellkeeper/chance';
import { Database } from '@spellkeeper/database';
import { Ledger, Projections } from '@spellkeeper/ledger';
import { JobQueue } from '../../../../apps/api/src/jobs/job-queue';
import { JobStore } from '../../../../apps/api/src/jobs/job-store';
import { known } from '../../../../apps/api/src/leagues/records/league-tables';
import { Leagues } from '../../../../apps/api/src/leagues/records/leagues';
import { inspect, type Application } from '../../../../apps/api/src/server/application';
import { offer } from '../../child';
import { skipBacklog } from '../../ours/searching';
import { playFriendly } from './games';
import { Hands } from './hands';
import { playLeague, playSwiss, playWordplayLeague } from './leagues';
import type { Shape } from './shapes';

const EVENTS_IN_A_FRIENDLY = 260;
const PROGRESS_EVERY_MS = 20_000;

async function playFriendlies(
  hands: Hands,
  leagues: readonly (readonly string[])[],
  events: number,
): Promise<void> {
  const missing = events - (await hands.application.get(Ledger).head());
  const games = Array.from({ length: Math.max(1, Math.round(missing / EVENTS_IN_A_FRIENDLY)) }, (_, game) => {
    const players = leagues[game % leagues.length] ?? [];
    return hands.chance.shuffle(`friendly/${game}`, players).slice(0, 2);
  });
  await Promise.all(games.map((players) => playFriendly(hands, players)));
}

/** What the jobs would have done has been done, so a server must not find it all still to do. */
async function markFollowedThrough(application: Application): Promise<void> {
  const position = await application.get(Ledger).head();
  const filling = await (await application.get(JobStore).fillings()).ensure();
  const names = [...(await application.get(JobQueue).lags()).map(({ name }) => name), 'notices'];
  await application.get(Database).prisma.checkpoint.createMany({
    data: names.map((name) => ({ id: `process/${filling}/${name}`, position })),
  });
  await skipBacklog(application);
}

async function appointAdministrator(application: Application): Promise<void> {
  const { organiser } = await known(application.get(Leagues).at('league-1'));
  const { prisma } = application.get(Database);
  await prisma.user.update({ where: { playerId: organiser }, data: { isAdministrator: true } });
}

const builder = {
  /** Fills an empty database. The seed gives the names, line-ups and disputes; the dice are the server's own. */
  build: (url: string, shape: Shape, seed: string): Promise<void> =>
    inspect({ url }, async (application) => {
      const hands = new Hands(application, createChance(seed));
      const { feed } = application.get(Ledger);
      const progress = setInterval(() => console.error(`  ${feed.position} events`), PROGRESS_EVERY_MS);
      const [leagues] = await Promise.all([
        Promise.all(Array.from({ length: shape.leagues }, (_, place) => playLeague(hands, place + 1))),
        ...Array.from({ length: shape.wordplayLeagues }, (_, place) => playWordplayLeague(hands, place + 1)),
        playSwiss(hands, shape.swissTeams),
      ]);
      await playFriendlies(hands, leagues, shape.events);
      clearInterval(progress);

      await application.get(Projections).caughtUp();
      await markFollowedThrough(application);
      await appointAdministrator(application);
      await application.get(Database).pool.query('VACUUM ANALYZE');
    }),
};

export type Builder = typeof builder;

offer(builder);
