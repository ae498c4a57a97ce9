import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Overloaded } from '@spellkeeper/ledger';
import type { Piscina } from 'piscina';
import { MOST_WAITING_FOR_THREAD } from '../operations/capacity';
import { report } from '../server/log';
import { newRightOfWay, withRightOfWay } from './right-of-way';
import type * as tasks from './thread';

type Tasks = typeof tasks;

const SPARE_CORES = Math.min(4, Math.max(1, availableParallelism() - 1));

/**
 * Each lane has threads of its own, so nothing in one waits behind another's queue. All of them give way
 * to the threads that serve people: a greater `niceIncrement` is a smaller share of a busy processor.
 */
const LANES = {
  /** A game is waiting. */
  play: { maxThreads: SPARE_CORES, niceIncrement: 5 },
  /** A person is waiting. */
  request: { maxThreads: SPARE_CORES, niceIncrement: 7 },
  /** Nobody is waiting. */
  backlog: { maxThreads: 1, niceIncrement: 19 },
};

export type Lane = keyof typeof LANES;

export interface Errand {
  readonly lane: Lane;
  /** Counted from now, with any wait for a thread. Past it the thread is ended, and `run` rejects. */
  readonly limitMs: number;
  readonly signal?: AbortSignal;
}

// A thread keeps the word lists that it has indexed, so it is worth keeping through a lull.
const IDLE_MS = 10 * 60_000;

// A bundle has the thread's code beside it. Run from source, it is where Jest's set-up bundled it.
const THREAD = new URL(
  import.meta.url.endsWith('.ts') ? '../../../../dist-jest/thread.js' : 'thread.js',
  import.meta.url,
).href;

/** Runs slow, pure work off the event loop. No thread starts until its lane has work. */
@Injectable()
export class Threads implements OnApplicationShutdown {
  readonly rightOfWay = newRightOfWay();
  private readonly pools = new Map<Lane, Promise<Piscina>>();
  private closed = false;

  /** The input and the result are copied between threads, so they must be plain data. */
  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    { lane, limitMs, signal }: Errand,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    if (this.closed) throw new Error('The threads have been closed.');
    const pool = await this.poolFor(lane);
    signal?.throwIfAborted();
    // Jobs fill the other lanes, and their queues bound them.
    if (lane === 'request' && pool.queueSize >= MOST_WAITING_FOR_THREAD) throw new Overloaded();
    const ending = new AbortController();
    const stop = (): void => ending.abort(signal?.reason);
    const timer = setTimeout(() => ending.abort(new Error(`${name} took over ${limitMs} ms.`)), limitMs);
    signal?.addEventListener('abort', stop);
    try {
      const task = (): Promise<Awaited<ReturnType<Tasks[Name]>>> =>
        pool.run(input, { name, signal: ending.signal });
      return await (lane === 'backlog' ? task() : withRightOfWay(this.rightOfWay, task));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  }

  /** After the jobs have stopped, or a bot would take this for a failed search and make a plain move. */
  async onApplicationShutdown(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.pools.values()].map(async (pool) => (await pool).destroy()));
  }

  private poolFor(lane: Lane): Promise<Piscina> {
    const pool = this.pools.get(lane) ?? openPool(lane);
    this.pools.set(lane, pool);
    return pool;
  }
}

async function openPool(lane: Lane): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  // A thread started from now on optimises its own code. V8's helpers would do it at full priority, on the core left for moves.
  setFlagsFromString('--no-concurrent-recompilation');
  const options = { filename: THREAD, minThreads: 0, idleTimeout: IDLE_MS, stricterFIFO: true };
  return new Piscina({ ...options, ...LANES[lane] }).on('error', report);
}
