import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot, type DatabaseLocation } from '@spellkeeper/database';

/** What preload.js can be asked. */
export type Order = { readonly sql: string } | { readonly queueDelayMs: number };

export interface Surroundings {
  readonly database: DatabaseLocation;
  readonly preloads: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** The file that collects what every process says. */
  readonly log: string;
}

const COMMAND = join(packageRoot, process.env.BUILD_DIR ?? 'dist', 'spellkeeper.js');

/** One life of the built `spellkeeper` command. */
export class ServerProcess {
  readonly ended: Promise<unknown>;
  stdout = '';
  private said = '';
  private readonly child: ChildProcess;

  constructor(args: readonly string[], { database, preloads, env, log }: Surroundings) {
    const imports = preloads.flatMap((file) => ['--import', join(packageRoot, file)]);
    const data = 'folder' in database ? ['--data', database.folder] : [];
    // It will be gone before optimising its WebAssembly would pay.
    this.child = spawn(process.execPath, ['--liftoff-only', ...imports, COMMAND, ...args, ...data], {
      env: {
        NODE_ENV: 'production',
        PATH: process.env.PATH,
        DATABASE_URL: 'url' in database ? database.url : '',
        ...env,
      },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.child.stdout?.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        appendFileSync(log, text);
        this.said = (this.said + text).slice(-4_000);
        this.child.emit('said');
      });
    }
    this.ended = once(this.child, 'close');
  }

  get alive(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  get lastWords(): string {
    return this.said.slice(-600);
  }

  /** Null if it ends first. */
  async says(pattern: RegExp): Promise<RegExpExecArray | null> {
    while (this.alive && !pattern.test(this.said)) await Promise.race([once(this.child, 'said'), this.ended]);
    return pattern.exec(this.said);
  }

  signal(signal: NodeJS.Signals): void {
    this.child.kill(signal);
  }

  async kill(): Promise<void> {
    this.signal('SIGKILL');
    await this.ended;
  }

  order(order: Order): void {
    this.child.send(order, () => undefined);
  }

  /** One statement at a time. Gives its rows, or why there are none. */
  async sql(sql: string): Promise<object[] | string> {
    const answer = once(this.child, 'message');
    this.order({ sql });
    const [rows] = await Promise.race([answer, this.ended.then(() => ['The server has stopped.'])]);
    return rows;
  }
}
