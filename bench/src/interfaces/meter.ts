import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../statistics';
import { isAtWork, processorMs } from './processes';
import type { Worlds } from './worlds';

export interface Cost {
  /** Until the answer. The other figures also count whatever it set off. */
  readonly wallMs: number;
  readonly serverMs: number;
  readonly postgresMs: number;
  readonly statements: number;
  readonly rows: number;
  /** The peak, for a process of its own. */
  readonly megabytes?: number;
}

/** By the interface's name. */
export type Costs = Record<string, Cost>;

export const processorTime = ({ serverMs, postgresMs }: Cost): number => serverMs + postgresMs;

// Longer than a process rests between its looks at the ledger.
const QUIET_MS = 70;
const IDLE_PROCESSOR_MS = 5;
const LONGEST_UNREST_MS = 20 * 60_000;

/** Times things one at a time, on a server that has nothing else to do. */
export class Meter {
  /** The process whose time counts as the server's, if one is running. */
  server: number | null = null;
  private readonly samples = new Map<string, Cost[]>();

  constructor(
    private readonly worlds: Worlds,
    private readonly wanted: RegExp,
    private readonly runs: number,
  ) {}

  wants(name: string): boolean {
    return this.wanted.test(name);
  }

  /** For something that changes nothing. It is done once first, and that is not counted. */
  async timeRead(name: string, work: () => Promise<unknown>): Promise<void> {
    if (!this.wants(name)) return;
    await work();
    await this.quiet();
    for (let run = 0; run < this.runs; run++) this.note(name, (await this.cost(work, false)).cost);
  }

  /** Counts the jobs that follow too. The work is done even if it is not wanted, since later steps may need it. */
  async timeChange<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    await this.quiet();
    const { cost, result } = await this.cost(work, true);
    if (this.wants(name)) this.note(name, cost);
    return result;
  }

  async cost<Result>(work: () => Promise<Result>, follow: boolean): Promise<{ cost: Cost; result: Result }> {
    const counted = await this.worlds.statements();
    const before = this.processorTimes();
    const began = performance.now();
    const result = await work();
    const wallMs = performance.now() - began;
    if (follow) await this.quiet();
    const after = this.processorTimes();
    const { statements, rows } = await this.worlds.statements();
    const cost = {
      wallMs,
      serverMs: after.server - before.server,
      postgresMs: after.postgres - before.postgres,
      statements: statements - counted.statements,
      rows: rows - counted.rows,
    };
    return { cost, result };
  }

  note(name: string, cost: Cost): void {
    this.samples.set(name, [...(this.samples.get(name) ?? []), cost]);
  }

  /** Waits until the server and PostgreSQL have done all that they had to do. */
  async quiet(): Promise<void> {
    const pids = [this.worlds.pid, this.server ?? []].flat();
    const used = (): number => pids.reduce((sum, pid) => sum + processorMs(pid), 0);
    for (const began = Date.now(); Date.now() - began < LONGEST_UNREST_MS;) {
      const before = used();
      await sleep(QUIET_MS);
      if (used() - before < IDLE_PROCESSOR_MS && !pids.some(isAtWork)) return;
    }
    throw new Error('The server never came to rest.');
  }

  /** The median of each figure. */
  costs(): Costs {
    return Object.fromEntries([...this.samples].map(([name, samples]) => [name, typical(samples)]));
  }

  private processorTimes(): { server: number; postgres: number } {
    return { server: this.server ? processorMs(this.server) : 0, postgres: processorMs(this.worlds.pid) };
  }
}

function typical(samples: readonly Cost[]): Cost {
  const of = (figure: keyof Cost): number => median(samples.map((sample) => sample[figure] ?? 0));
  return {
    wallMs: of('wallMs'),
    serverMs: of('serverMs'),
    postgresMs: of('postgresMs'),
    statements: of('statements'),
    rows: of('rows'),
    megabytes: of('megabytes') || undefined,
  };
}
