import type { DatabaseLocation } from '@spellkeeper/database';
import { withChild, type Child, type Metered } from './child';
import { boardgamePlayers } from './clients/boardgame-players';
import { graphqlPlayers } from './clients/graphql-players';
import { withDatabase, withFolder } from './databases';
import type { Playable } from './games/playable';
import { playableWordplay } from './games/wordplay';
import { playableWxyzaerds } from './games/wxyzaerds';
import type { Spellkeeper } from './ours/spellkeeper';
import type { Boardgame, Emmett, EmmettTask } from './peer-processes';
import type { Side, Wait } from './side';
import { exhaustiveTrial, solverTrial } from './solver-trials';
import { percentile } from './statistics';
import { swissTrial } from './swiss/trial';
import { crowded, flatOut, longSteady, mingled, steady, type Size, type Workload } from './workload';

export interface Figures {
  readonly perSecond: number;
  /** Milliseconds; null where the work is not made of moves. */
  readonly p50: number | null;
  readonly p99: number | null;
  /** Microseconds for each move or event, in the side's own process: neither PostgreSQL's server nor the players. */
  readonly cpu: number;
  /** The peak of the side's own process, where it has one. */
  readonly megabytes?: number;
  readonly waits?: readonly Wait[];
}

/** One run of one side, in a new process and on an empty database. */
export type Trial = (size: Size) => Promise<Figures>;

const WXYZAERDS_FOR_TWO = playableWxyzaerds(2);
const SPECTATORS_A_GAME = 5;

async function time(child: Metered, side: Side, { warmUp, scripts, pace }: Workload): Promise<Figures> {
  await side.prepare(warmUp);
  await side.work(null);
  await side.check();

  await side.prepare(scripts);
  const cpuBefore = await child.cpuMicroseconds();
  const start = performance.now();
  const { count, waits } = await side.work(pace);
  const seconds = (performance.now() - start) / 1000;
  const cpu = ((await child.cpuMicroseconds()) - cpuBefore) / count;
  const megabytes = await child.peakMegabytes();
  await side.check();

  const times = waits.map(({ ms }) => ms);
  const wait = (share: number): number | null => (times.length > 0 ? percentile(times, share) : null);
  return { perSecond: count / seconds, p50: wait(0.5), p99: wait(0.99), cpu, megabytes, waits };
}

function spellkeeper(
  database: DatabaseLocation,
  workload: Workload,
  sideOf: (child: Child<Spellkeeper>, url: string) => Side,
): Promise<Figures> {
  return withChild('spellkeeper', async (child: Child<Spellkeeper>) => {
    const figures = await time(child, sideOf(child, await child.call('start', database)), workload);
    await child.call('stop');
    return figures;
  });
}

function commandBus(child: Child<Spellkeeper>): Side {
  return {
    prepare(scripts) {
      const players = scripts.map(({ id, values }) => values.map((_, seat) => `${id}-${seat}`));
      return child.call('startGames', scripts, players);
    },
    work: (pace) => child.call('playCommands', pace),
    check: () => child.call('check'),
  };
}

function rebuilding(child: Child<Spellkeeper>): Side {
  const commands = commandBus(child);
  return {
    async prepare(scripts) {
      await commands.prepare(scripts);
      await commands.work(null);
      await child.call('emptyReadModel');
    },
    work: () => child.call('rebuild'),
    check: commands.check,
  };
}

function inProcess(sideOf: (child: Child<Spellkeeper>) => Side): Trial {
  return (size) => withDatabase((url) => spellkeeper({ url }, flatOut(WXYZAERDS_FOR_TWO, size), sideOf));
}

/** Bots and reviews begin after the warm-up, whose finished games are the backlog. */
const besideSearch: typeof graphqlPlayers = (child, url, playables) => {
  const players = graphqlPlayers(child, url, playables);
  let isWarm = false;
  return {
    ...players,
    async prepare(scripts) {
      await players.prepare(scripts);
      if (isWarm) await child.call('search');
      isWarm = true;
    },
  };
};

const beforeAudience: typeof graphqlPlayers = (child, url, playables) =>
  graphqlPlayers(child, url, playables, SPECTATORS_A_GAME);

function overSockets(
  playable: Playable,
  storage: 'postgres' | 'embedded',
  load = flatOut,
  players = graphqlPlayers,
): Trial {
  return (size) => {
    const workload = load(playable, size);
    const on = (database: DatabaseLocation): Promise<Figures> =>
      spellkeeper(database, workload, (child, url) => players(child, url, workload.playables));
    return storage === 'postgres'
      ? withDatabase((url) => on({ url }))
      : withFolder((folder) => on({ folder }));
  };
}

function emmett(task: EmmettTask): Trial {
  return (size) =>
    withDatabase((url) =>
      withChild('emmett', async (child: Child<Emmett>) => {
        await child.call('start', url, task);
        const side: Side = {
          prepare: (scripts) => child.call('prepare', scripts),
          work: (pace) => child.call('work', pace),
          check: () => child.call('check'),
        };
        return time(child, side, flatOut(WXYZAERDS_FOR_TWO, size));
      }),
    );
}

function boardgame(storage: 'postgres' | 'memory', load = flatOut): Trial {
  return (size) => {
    const on = (database: string | null): Promise<Figures> =>
      withChild('boardgame', async (child: Child<Boardgame>) => {
        const url = await child.call('start', database);
        return time(child, boardgamePlayers(child, url), load(WXYZAERDS_FOR_TWO, size));
      });
    return storage === 'postgres' ? withDatabase(on) : on(null);
  };
}

/** In the order that they run, which keeps each of ours next to its peers. */
export const TRIALS = {
  'emmett-commands': emmett('commands'),
  commands: inProcess(commandBus),
  'emmett-appends': emmett('appends'),
  'boardgame-memory': boardgame('memory'),
  moves: overSockets(WXYZAERDS_FOR_TWO, 'postgres'),
  'boardgame-postgres': boardgame('postgres'),
  'moves-embedded': overSockets(WXYZAERDS_FOR_TWO, 'embedded'),
  'boardgame-steady': boardgame('postgres', steady),
  'moves-steady': overSockets(WXYZAERDS_FOR_TWO, 'postgres', steady),
  quiet: overSockets(WXYZAERDS_FOR_TWO, 'postgres', longSteady),
  searching: overSockets(WXYZAERDS_FOR_TWO, 'postgres', longSteady, besideSearch),
  'quiet-embedded': overSockets(WXYZAERDS_FOR_TWO, 'embedded', longSteady),
  'searching-embedded': overSockets(WXYZAERDS_FOR_TWO, 'embedded', longSteady, besideSearch),
  audience: overSockets(WXYZAERDS_FOR_TWO, 'postgres', crowded, beforeAudience),
  'audience-embedded': overSockets(WXYZAERDS_FOR_TWO, 'embedded', crowded, beforeAudience),
  'moves-for-three': overSockets(playableWxyzaerds(3), 'postgres'),
  wordplay: overSockets(playableWordplay, 'postgres'),
  'both-games': overSockets(playableWordplay, 'postgres', (wordplay, size) =>
    mingled(wordplay, playableWxyzaerds(3), size),
  ),
  'emmett-rebuild': emmett('rebuild'),
  rebuild: inProcess(rebuilding),
  'tournament-pairings': swissTrial('tournament-pairings'),
  swiss: swissTrial('swiss'),
  exhaustive: exhaustiveTrial(),
  solver: solverTrial(),
} satisfies Record<string, Trial>;

export type TrialName = keyof typeof TRIALS;
