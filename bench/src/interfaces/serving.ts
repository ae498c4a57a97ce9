import { once } from 'node:events';
import { createInterface } from 'node:readline';
import pg from 'pg';
import { launch } from './commands';
import type { Meter } from './meter';
import { peakMegabytes, processorMs } from './processes';

const BEAT_MS = 1_000;

/**
 * Writes the heartbeat as a second site would. On a busy machine a pause would otherwise be taken for an outage, and
 * giving every clock its time back would be charged to whatever came next.
 */
function keepBeating(url: string): () => Promise<void> {
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  const beat = (): Promise<unknown> => pool.query(`UPDATE "Heartbeat" SET "at" = now() AT TIME ZONE 'UTC'`);
  const timer = setInterval(beat, BEAT_MS);
  return () => {
    clearInterval(timer);
    return pool.end();
  };
}

/** Starts the real server, and times that: until it listens, and until it has nothing left to do. */
export async function withServer<Result>(
  meter: Meter,
  url: string,
  node: readonly string[],
  use: (address: string) => Promise<Result>,
): Promise<Result> {
  const server = launch(['start', '--port', '0'], url, node);
  const pid = Number(server.pid);
  const exited = once(server, 'exit');
  server.stderr.on('data', (line: Buffer) => line.includes('"level"') && process.stderr.write(line));
  meter.server = pid;
  const stopBeating = keepBeating(url);
  const { cost, result: address } = await meter.cost(async () => {
    for await (const line of createInterface(server.stdout)) {
      const [found] = /http:\S+/.exec(line) ?? [];
      if (found) return found;
    }
    throw new Error('The server did not start.');
  }, true);
  meter.note('command start', { ...cost, serverMs: processorMs(pid), megabytes: peakMegabytes(pid) });
  try {
    return await use(address);
  } finally {
    meter.server = null;
    server.kill();
    await Promise.all([exited, stopBeating()]);
  }
}
