import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parentPort, workerData } from 'node:worker_threads';
import { prepareSite } from './site';
import type { SiteThreadData } from './site-relay';

const { folder, pass }: SiteThreadData = workerData;
const site = await prepareSite('built', folder);
// An idle connection is never closed from this end, which could be just as the relay sends on it.
const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
  if (request.headers[pass.header] !== pass.value) response.writeHead(404).end();
  else site.handle(request, response).catch((error: Error) => response.destroy(error));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
parentPort?.postMessage((server.address() as AddressInfo).port);
