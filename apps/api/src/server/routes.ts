import type { IncomingMessage, ServerResponse } from 'node:http';
import type { NestNodeApplication } from '@nestjs/platform-node';
import compression from 'compression';
import { Accounts } from '../accounts/accounts';
import { Downloads, DOWNLOADS_PATH } from '../downloads/downloads';
import { EMBED_PATH, EmbeddedTables } from '../embed/embedded-tables';
import { WORD_LISTS_PATH, WordListFiles } from '../games/word-list-files';
import { MOST_REQUEST_BYTES } from '../graphql/limits';
import { GRAPHQL_PATH } from '../graphql/sockets';
import { admitFiles } from '../imports/admit-files';
import { Doorkeeper } from '../limits/doorkeeper';
import { dropSilentCallers, hurryBody } from '../limits/slow-callers';
import { Choices } from '../notices/choices';
import { answerStopEmail, STOP_EMAIL_PATH } from '../notices/stop-email-route';
import { PROBE_PATHS, Probes } from '../operations/probes';
import { Traffic } from '../operations/traffic';
import { answerFailure } from './answer-failure';
import type { Application } from './application';
import { CROSS_SITE, isCrossSite, isMisdirected, MISDIRECTED, restoreHost } from './origins';
import { setSecurityHeaders } from './security-headers';
import { Settings } from './settings';
import type { Site } from './site';

const API_SIGNPOST = `This is Spellkeeper's GraphQL API. POST it JSON such as {"query": "{ __typename }"}, or open a graphql-ws socket.
Introspection is on, so any GraphQL client can show the schema. To act as yourself, make an API token at /account.
`;

/** Shares the one port between GraphQL, sign-in, downloads, the probes and the site. A worker has only the probes. */
export function route(nest: NestNodeApplication, application: Application, site: Site | null): void {
  const accounts = application.get(Accounts);
  const embeddedTables = application.get(EmbeddedTables);
  const downloads = application.get(Downloads);
  const wordLists = application.get(WordListFiles);
  const probes = application.get(Probes);
  const traffic = application.get(Traffic);
  const doorkeeper = application.get(Doorkeeper);
  const isWorker = application.get(Settings).role === 'worker';
  dropSilentCallers(nest.getHttpServer());
  nest.use((request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void) => {
    const path = request.url?.split('?')[0] ?? '';
    if (PROBE_PATHS.includes(path)) probes.answer(path, request, response).catch(next);
    else if (isWorker)
      response.writeHead(404).end('This is a worker. The site is served by another process.\n');
    else if (traffic.admits(request, response) && doorkeeper.admits(request, response)) {
      hurryBody(request, response);
      next();
    }
  });
  nest.use((request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void) => {
    const path = request.url?.split('?')[0] ?? '';
    setSecurityHeaders(request, response);
    if (isMisdirected(request, nest.getHttpServer()))
      return void response.writeHead(421, { 'content-type': 'text/plain; charset=utf-8' }).end(MISDIRECTED);
    // Only now, since a rebound page can write X-Forwarded-Host too.
    restoreHost(request);
    if (path === GRAPHQL_PATH && isCrossSite(request))
      response.writeHead(403, { 'content-type': 'application/json' }).end(CROSS_SITE);
    else if (request.url === GRAPHQL_PATH && request.method === 'GET')
      response.writeHead(200, { 'content-type': 'text/plain; charset=utf-8' }).end(API_SIGNPOST);
    else if (path === STOP_EMAIL_PATH)
      answerStopEmail(application.get(Choices), request, response).catch(next);
    else if (path.startsWith('/api/auth/')) accounts.handle(request, response).catch(next);
    else if (path.startsWith(EMBED_PATH)) embeddedTables.handle(request, response).catch(next);
    else if (path.startsWith(DOWNLOADS_PATH)) downloads.handle(request, response).catch(next);
    else if (path.startsWith(WORD_LISTS_PATH)) wordLists.handle(request, response).catch(next);
    else if (path !== GRAPHQL_PATH && site) site.handle(request, response).catch(next);
    else next();
  });
  // Only large answers, such as a long game, repay the time.
  nest.use(compression({ threshold: '16kb' }));
  admitFiles(nest, accounts);
  nest.useBodyParser('json', { limit: MOST_REQUEST_BYTES, inflate: false });
  nest.use(answerFailure);
}
