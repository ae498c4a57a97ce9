import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parentPort, workerData } from 'node:worker_threads';
import { prepareSite } from './site';
import type { SiteThreadData } from './site-relay';

const { folder, pass }: SiteThreadData = workerData;
// Next says how long its settings took to load, even when told to be quiet. Its warnings and errors still show.
const { log } = console;
console.log = () => undefined;
const site = await prepareSite('built', folder);
console.log = log;
// An idle connection is never closed from this end, which could be just as the relay sends on it.
const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
  if (request.headers[pass.header] !== pass.value) response.writeHead(404).end();
  else site.handle(request, response).catch((error: Error) => response.destroy(error));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
parentPort?.postMessage((server.address() as AddressInfo).port);
