import { join } from 'node:path';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { packageRoot } from '../package-root';

export interface ThreadSettings {
  readonly cluster: string;
  readonly idleTransactionMs: number;
}

/** Why the thread is about to end. */
export interface Failure {
  readonly message: string;
  readonly code: string | undefined;
}

export interface DatabaseThread {
  /** A new connection, which carries PostgreSQL's wire protocol. */
  connect(): MessagePort;
  stop(): Promise<void>;
}

// The worker is type-checked JavaScript, which Node loads as it stands under Jest and beside a bundle alike.
const WORKER = join(packageRoot, 'libs/database/src/embedded/worker/main.js');
// Room for PostgreSQL's own depth check to refuse a runaway recursion before V8's stack overflows.
const STACK_SIZE_MB = 64;

/** Runs PGlite in a worker thread, since each query blocks the thread that runs it. */
export function startThread(
  settings: ThreadSettings,
  onDeath: (cause: unknown) => void,
): Promise<DatabaseThread> {
  const worker = new Worker(WORKER, { workerData: settings, resourceLimits: { stackSizeMb: STACK_SIZE_MB } });
  const exited = new Promise<void>((resolve) => worker.once('exit', () => resolve()));
  let state: 'starting' | 'running' | 'stopping' = 'starting';

  function connect(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    if (state === 'running') worker.postMessage(port2, [port2]);
    else port2.close();
    return port1;
  }

  function stop(): Promise<void> {
    state = 'stopping';
    worker.postMessage('stop');
    return exited;
  }

  return new Promise((resolve, reject) => {
    function fail(cause: unknown): void {
      // A failed start waits for the thread, so that the folder is not unlocked while it is still open.
      if (state === 'starting') void exited.then(() => reject(cause));
      else onDeath(cause);
    }

    worker.on('message', (message: 'created' | 'ready' | Failure) => {
      if (message === 'created') {
        state = 'stopping';
        resolve(exited.then(() => startThread(settings, onDeath)));
      } else if (message === 'ready') {
        state = 'running';
        resolve({ connect, stop });
      } else {
        fail(message);
      }
    });
    worker.on('error', fail);
    worker.on('exit', () => {
      if (state !== 'stopping') fail('its thread ended');
    });
  });
}
