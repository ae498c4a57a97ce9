import { setTimeout as sleep } from 'node:timers/promises';
import type { Luck } from './luck';
import type { Postgres, Stage } from './stage/stage';

/** Does one kind of harm, and ends with the server up. */
export type Fault = (stage: Stage, luck: Luck) => Promise<void>;
export type Faults = Readonly<Record<string, Fault>>;

const MINUTE = 60_000;

/** Nobody need wait an hour to be down for one. The players' clocks have a quarter of that. */
function letTimePass({ clock }: Stage, luck: Luck): void {
  clock.move(luck.between(MINUTE, 60 * MINUTE));
}

export const kill: Fault = async (stage, luck) => {
  await stage.kill();
  if (luck.oneIn(2)) letTimePass(stage, luck);
  await stage.start();
};

export const KILLS: Faults = {
  'killed in play': kill,
  async 'killed, and again while starting'(stage, luck) {
    await stage.kill();
    stage.launch();
    await sleep((stage.startMs * luck.between(10, 100)) / 100);
    await stage.kill();
    letTimePass(stage, luck);
    await stage.start();
  },
};

/** Bots play seasons only in samples. This leaves one half played, for the server to finish. */
export const killSimulation: Fault = async (stage, luck) => {
  await stage.kill();
  const game = luck.oneIn(2) ? ['--hands', '2'] : ['--game', 'wordplay', '--turns', '1'];
  const simulation = stage.launch(['simulate', '--teams', '3', '--boards', '1', ...game]);
  if (!(await simulation.says(/Fixtures finished/)))
    throw new Error(`The simulation failed:\n${simulation.lastWords}`);
  await stage.kill();
  await stage.start();
};

export const MISHAPS: Faults = {
  async 'lid closed'(stage, luck) {
    stage.server.signal('SIGSTOP');
    stage.clock.outageBegan();
    await sleep(luck.between(200, 3_000));
    letTimePass(stage, luck);
    stage.clock.outageEnded();
    stage.server.signal('SIGCONT');
  },
  async 'clock set forward'(stage, luck) {
    letTimePass(stage, luck);
  },
  async 'clock set back'({ clock }, luck) {
    clock.move(-luck.between(MINUTE, 120 * MINUTE));
  },
  async 'players’ answers lost, and connections cut'({ network }, luck) {
    network.losingAnswers = true;
    await sleep(luck.between(100, 800));
    network.cut();
  },
  async 'requests delayed'({ network }, luck) {
    const delays = luck.of(`delays ${luck.between(0, 1e9)}`);
    network.delayMs = () => delays.between(0, 1_500);
    await sleep(luck.between(300, 1_500));
    network.delayMs = () => 0;
  },
  async 'jobs delayed'({ server }, luck) {
    // Some for longer than a job's lock, so that it is handed out again while it still runs.
    server.order({ queueDelayMs: luck.between(1_000, 9_000) });
    await sleep(luck.between(300, 1_500));
    server.order({ queueDelayMs: 0 });
  },
  async 'jobs repeated'({ server }, luck) {
    const back = luck.between(50, 500);
    const rewind = `UPDATE "Checkpoint" SET "position" = greatest(0, "position" - ${back}) WHERE "id" LIKE 'process/%'`;
    while (typeof (await server.sql(rewind)) === 'string' && server.alive) await sleep(100);
  },
  async 'disk full'(stage, luck) {
    await stage.withFullDisk(() => sleep(luck.between(1_500, 4_000)));
    // Either database may give up on a full disk, and must then start again with nothing lost.
    if (stage.postgres) return restartPostgres(stage, stage.postgres, 'immediate');
    await stage.kill();
    await stage.start();
  },
};

export function postgresMishaps(postgres: Postgres): Faults {
  return {
    'PostgreSQL restarted': (stage) => restartPostgres(stage, postgres, 'fast'),
    'PostgreSQL crashed': (stage, luck) =>
      restartPostgres(stage, postgres, 'immediate', () => letTimePass(stage, luck)),
    async 'PostgreSQL’s answers lost, and connections cut'(_, luck) {
      postgres.proxy.losingAnswers = true;
      await sleep(luck.between(20, 500));
      postgres.proxy.cut();
    },
    async 'PostgreSQL crashed, and the server killed with it'(stage) {
      await Promise.all([restartPostgres(stage, postgres, 'immediate'), stage.kill()]);
      await stage.start();
    },
  };
}

async function restartPostgres(
  { clock }: Stage,
  { halt, resume, proxy }: Postgres,
  mode: 'fast' | 'immediate',
  whileDown?: () => void,
): Promise<void> {
  const { target } = proxy;
  await halt(mode);
  proxy.target = null;
  clock.outageBegan();
  whileDown?.();
  await resume();
  clock.outageEnded();
  proxy.target = target;
}
