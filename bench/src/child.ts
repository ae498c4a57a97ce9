import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

type Methods<Api> = { [Name in keyof Api]: (...parameters: never[]) => Promise<unknown> };

/** What every child offers besides its own methods. */
export interface Metered {
  /** The processor time of all its threads so far. */
  cpuMicroseconds(): Promise<number>;
  /** The most memory that it has held. */
  peakMegabytes(): Promise<number>;
}

/** Another process's methods, to be called one at a time. A method that throws ends that process. */
export interface Child<Api extends Methods<Api>> extends Metered {
  call<Name extends keyof Api>(
    name: Name,
    ...parameters: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>>;
}

/** What `npm start` gives Node. */
const OUR_FLAGS = manifest.scripts.start.split(' ').filter((word) => word.startsWith('--'));

/** Runs one of the bundles beside this one for as long as `use` takes. */
export async function withChild<Api extends Methods<Api>, Result>(
  bundle: string,
  use: (child: Child<Api>) => Promise<Result>,
): Promise<Result> {
  const child = fork(fileURLToPath(new URL(`${bundle}.js`, import.meta.url)), {
    env: { ...process.env, NODE_ENV: 'production' },
    // That flag is for the players alone. A server runs as it is shipped.
    execArgv: [
      ...process.execArgv.filter((flag) => flag !== '--no-memory-reducer'),
      ...(bundle === 'spellkeeper' ? OUR_FLAGS : []),
    ],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  // On a sudden exit it goes before its database does, which it would complain of at length.
  const kill = (): boolean => child.kill('SIGKILL');
  process.prependListener('exit', kill);
  const exited = once(child, 'exit');
  const failed = exited.then(() => Promise.reject(new Error(`The ${bundle} process failed.`)));

  async function call<Answer>(name: PropertyKey, ...parameters: unknown[]): Promise<Answer> {
    child.send({ name, parameters });
    const [{ answer }] = await once(child, 'message');
    return answer;
  }

  try {
    await Promise.race([once(child, 'message'), failed]);
    const metered: Metered = {
      cpuMicroseconds: () => call('cpuMicroseconds'),
      peakMegabytes: () => call('peakMegabytes'),
    };
    return await Promise.race([use({ call, ...metered }), failed]);
  } finally {
    if (child.connected) child.disconnect();
    await exited;
    process.off('exit', kill);
  }
}

/** The child's half. It ends with its parent, however that ends. */
export function offer<Api extends Methods<Api>>(api: Api): void {
  const metered: Metered = {
    async cpuMicroseconds() {
      const { user, system } = process.cpuUsage();
      return user + system;
    },
    peakMegabytes: async () => process.resourceUsage().maxRSS / 1024,
  };
  const methods = { ...api, ...metered };
  process.on('message', async ({ name, parameters }: { name: keyof Api; parameters: never[] }) => {
    process.send?.({ answer: await methods[name](...parameters) });
  });
  process.on('disconnect', () => process.exit());
  process.send?.('ready');
}
