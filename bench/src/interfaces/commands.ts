import { spawn, type ChildProcessWithoutNullStreams as Child } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { packageRoot } from '@spellkeeper/database';
import { withFolder } from '../databases';
import type { Meter } from './meter';
import { endedChildrenMs, peakMegabytes } from './processes';

const MEMORY_LOOK_MS = 20;
const QUICK_RUNS = 5;
const RESULTS = 'home,away,home score,away score\nOwls,Hares,3,1\nHares,Moths,2,2\nMoths,Owls,0,4\n';

/** The built command. It is ended with this process at the latest. */
export function launch(args: readonly string[], url?: string, node: readonly string[] = []): Child {
  const child = spawn(process.execPath, [...node, join(packageRoot, 'dist/spellkeeper.js'), ...args], {
    env: { ...process.env, DATABASE_URL: url },
  });
  const kill = (): boolean => child.kill('SIGKILL');
  process.prependListener('exit', kill);
  return child.on('exit', () => process.off('exit', kill));
}

export async function outputOf(args: readonly string[], url?: string): Promise<[string, number]> {
  const child = launch(args, url);
  let megabytes = 0;
  const look = (): number => (megabytes = Math.max(megabytes, peakMegabytes(Number(child.pid))));
  const looking = setInterval(look, MEMORY_LOOK_MS);
  const [output, notes, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  clearInterval(looking);
  if (code !== 0) throw new Error(`spellkeeper ${args.join(' ')} failed:\n${notes.slice(-2_000)}`);
  return [output, megabytes];
}

async function time(meter: Meter, name: string, args: readonly string[], url?: string): Promise<void> {
  if (!meter.wants(`command ${name}`)) return;
  const before = endedChildrenMs(process.pid);
  const { cost, result } = await meter.cost(() => outputOf(args, url), true);
  meter.note(`command ${name}`, {
    ...cost,
    serverMs: endedChildrenMs(process.pid) - before,
    megabytes: result[1],
  });
}

interface Subjects {
  readonly url: string;
  /** Of a database to restore into. */
  readonly empty: string;
  readonly game: string;
  readonly season: string;
}

/** Every command but `start`, with no server running. */
export function runCommands(meter: Meter, { url, empty, game, season }: Subjects): Promise<void> {
  return withFolder(async (folder) => {
    const file = (name: string, contents: string): string => {
      writeFileSync(join(folder, name), contents);
      return join(folder, name);
    };
    const quick = {
      score: ['score', 'WAND'],
      solve: ['solve', 'WANDOG?ET'],
      schedule: ['schedule', file('teams.csv', 'team\nOwls\nHares\nMoths\nAdders\n')],
      'standings (a file)': ['standings', file('results.csv', RESULTS)],
      'verify (a file)': ['verify', file('game.json', (await outputOf(['export', game], url))[0])],
    };
    for (let run = 0; run < QUICK_RUNS; run++)
      for (const [name, args] of Object.entries(quick)) await time(meter, name, args);
    await time(meter, 'export', ['export', game], url);
    await time(meter, 'standings (the Swiss)', ['standings', '--season', season], url);
    await time(meter, 'reset-password', ['reset-password'], url);
    await time(meter, 'backup', ['backup', join(folder, 'backup')], url);
    await time(meter, 'restore', ['restore', join(folder, 'backup')], empty);
    await time(meter, 'rebuild', ['rebuild'], url);
    await time(meter, 'verify (the ledger)', ['verify'], url);
    await time(meter, 'simulate', ['simulate', '--teams', '4', '--boards', '1', '--hands', '3'], url);
  });
}
