import { existsSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { createCluster, describeFailure, openEngine } from './engine.js';
import { SharedSession } from './shared-session.js';

/** @import { MessagePort } from 'node:worker_threads' */
/** @import { ThreadSettings } from '../thread' */

/** @type {ThreadSettings} */
const { cluster, idleTransactionMs } = workerData;

/**
 * Ends this thread, not the process.
 * @param {unknown} error
 * @returns {never}
 */
function die(error) {
  parentPort?.postMessage(describeFailure(error));
  process.exit(1);
}

// Making a cluster leaves half a gigabyte behind, which is given back only when the thread ends.
if (!existsSync(cluster)) {
  await createCluster(cluster).catch(die);
  parentPort?.postMessage('created');
  process.exit(0);
}

const engine = await openEngine(cluster, die).catch(die);
const session = new SharedSession(engine.execute, idleTransactionMs);

parentPort?.on('message', async (/** @type {MessagePort | 'stop'} */ message) => {
  if (message !== 'stop') return session.accept(message);
  session.close();
  await engine.close();
  process.exit(0);
});
parentPort?.postMessage('ready');
