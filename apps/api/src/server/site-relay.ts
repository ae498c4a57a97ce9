import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent } from 'node:http';
import { SHARE_ENV, Worker } from 'node:worker_threads';
import { createProxyServer } from 'httpxy';
import { log } from './log';
import type { Site } from './site';

export interface SiteThreadData {
  readonly folder: string;
  /** The thread answers only requests that carry this, so its port is no second way in. */
  readonly pass: { readonly header: string; readonly value: string };
}

/**
 * The built site, on a thread of its own. So a page that is being drawn holds up no move, and the moves' thread is
 * spared the promise hooks that Next turns on, which cost a sixth of its time.
 */
export async function relaySite(folder: string): Promise<Site> {
  const pass = { header: 'x-relay-pass', value: randomUUID() };
  const workerData: SiteThreadData = { folder, pass };
  const thread = new Worker(new URL('site-thread.js', import.meta.url), { env: SHARE_ENV, workerData });
  const [port] = await once(thread, 'message');
  thread.once('error', (error) => {
    log.fatal(error, 'The site has stopped.');
    process.exit(1);
  });
  const proxy = createProxyServer({
    target: `http://127.0.0.1:${port}`,
    agent: new Agent({ keepAlive: true }),
    headers: { [pass.header]: pass.value },
    xfwd: true,
  });
  return {
    handle: (request, response) => proxy.web(request, response),
    close: async () => void (await thread.terminate()),
  };
}
