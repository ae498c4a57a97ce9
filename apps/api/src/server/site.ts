import type { IncomingMessage, ServerResponse } from 'node:http';
import { setPagePolicy } from './security-headers';

export type SiteMode = 'built' | 'dev' | 'none';

export interface Site {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  close(): Promise<void>;
}

/** The Next.js site, to be handed the requests that are not the API's. */
export async function prepareSite(mode: Exclude<SiteMode, 'none'>, dir: string): Promise<Site> {
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  const { default: next } = await import('next');
  const site = next({ dev: mode === 'dev', dir, quiet: mode === 'built' });
  await site.prepare();
  const render = site.getRequestHandler();
  return {
    handle(request, response) {
      setPagePolicy(request, response, mode === 'dev');
      return render(request, response);
    },
    close: () => site.close(),
  };
}
