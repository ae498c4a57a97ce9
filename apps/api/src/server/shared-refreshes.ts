import { get, type IncomingMessage, type OutgoingHttpHeaders, type RequestOptions } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { Turnstile } from '@spellkeeper/ledger';
import { SESSION_COOKIE } from '../accounts/auth';
import { REQUEST_ID } from '../operations/traffic';
import type { Site } from './site';

/** The pages that every viewer asks for again at the same moment, when a result comes in. */
const LIVE_PAGES = /^\/(leagues|standings)\b/;
/** All that a rendering is told of those who share it. */
const SHARED_HEADERS = /^(host|x-forwarded-proto|accept-encoding|rsc|next-.*)$/;
const OWN_HEADERS = ['connection', 'keep-alive', 'transfer-encoding', REQUEST_ID];
const FOR_SHARING = 'x-for-sharing';

interface Rendering {
  readonly status: number;
  readonly headers: OutgoingHttpHeaders;
  readonly body: Buffer;
}

/** Next's router marks its own requests with `rsc`. A whole page has a nonce, and is never shared. */
function isSpectatorsRefresh({ method, url = '', headers }: IncomingMessage): boolean {
  const isKnown = headers.cookie?.includes(SESSION_COOKIE) || headers.authorization;
  return method === 'GET' && !!headers.rsc && !isKnown && !headers[FOR_SHARING] && LIVE_PAGES.test(url);
}

/** Asks this same server, so that the rendering does not end with any one viewer's connection. */
async function render(options: RequestOptions): Promise<Rendering> {
  const answer = await new Promise<IncomingMessage>((resolve, reject) =>
    get(options, resolve).on('error', reject),
  );
  const headers = Object.entries(answer.headers).filter(([name]) => !OWN_HEADERS.includes(name));
  return {
    status: Number(answer.statusCode),
    headers: Object.fromEntries(headers),
    body: await buffer(answer),
  };
}

/**
 * Renders a live page once for all the signed-out viewers who ask for it together. Each is given a rendering that began
 * after they asked, and nothing is kept, so nobody sees anything stale.
 */
export function sharingRefreshes(site: Site): Site {
  const turnstile = new Turnstile();
  const notBegun = new Map<string, Promise<Rendering>>();

  function nextRendering({ socket, url: path, headers: sent }: IncomingMessage): Promise<Rendering> {
    const shared = Object.entries(sent).filter(([name]) => SHARED_HEADERS.test(name));
    const headers = { ...Object.fromEntries(shared.sort()), [FOR_SHARING]: '1' };
    const options = { host: socket.localAddress, port: socket.localPort, path, headers };
    const key = JSON.stringify(options);
    const rendering =
      notBegun.get(key) ??
      turnstile.pass(key, async () => {
        await setImmediate();
        notBegun.delete(key);
        return render(options);
      });
    notBegun.set(key, rendering);
    return rendering;
  }

  return {
    async handle(request, response) {
      if (!isSpectatorsRefresh(request)) return site.handle(request, response);
      const { status, headers, body } = await nextRendering(request);
      response.writeHead(status, headers).end(body);
    },
    close: () => site.close(),
  };
}
