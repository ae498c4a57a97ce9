import type { IncomingMessage, Server } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { publicUrl } from './public-address';

type Sent = Pick<IncomingMessage, 'headers'>;

export const MISDIRECTED =
  'This server does not go by that name. Open it at localhost, or set PUBLIC_URL to the address that you used.\n';
export const CROSS_SITE = JSON.stringify({
  errors: [
    {
      message: 'That request did not come from this site. Behind a proxy, set PUBLIC_URL.',
      extensions: { code: 'CROSS_ORIGIN' },
    },
  ],
});

/** We serve plain HTTP, so HTTPS means a proxy. A client that lies here harms only itself. */
export function isHttps({ headers }: Sent): boolean {
  return (
    firstOf(headers['x-forwarded-proto']) === 'https' ||
    (headers.origin?.startsWith('https://') === true && !isCrossSite({ headers }))
  );
}

/**
 * Whether another site's page made the browser send this. Scripts send no origin. A page cannot set any of these
 * headers on a request to us, since we answer no preflight and a socket takes no headers.
 */
export function isCrossSite({ headers }: Sent): boolean {
  const { origin } = headers;
  if (origin === undefined || origin === publicUrl() || headers['sec-fetch-site'] === 'same-origin')
    return false;
  if (!URL.canParse(origin)) return true;
  const { protocol, host } = new URL(origin);
  if (firstOf(headers['x-forwarded-proto']) === 'https' && protocol !== 'https:') return true;
  return host !== headers.host && host !== firstOf(headers['x-forwarded-host']);
}

/**
 * Whether a server that is meant for this machine alone was reached under a stranger's name, which is DNS rebinding.
 * Such a request has to name our own port. One that came through a proxy names the proxy's, and so needs no setting.
 */
export function isMisdirected({ headers: { host } }: Sent, server: Pick<Server, 'address'>): boolean {
  const listening = server.address();
  if (typeof listening !== 'object' || !listening || !/^(127\.|::1$)/.test(listening.address)) return false;
  const [, name = '', port = '80'] =
    /^\[?(.*?)\]?(?::(\d+))?$/.exec(host?.toLowerCase() ?? 'localhost') ?? [];
  if (Number(port) !== listening.port || isIP(name) || /(^|\.)localhost$/.test(name)) return false;
  const named = publicUrl();
  return name !== hostname().toLowerCase() && !(named && name === new URL(named).hostname);
}

/** Puts back the name that the browser used, if a proxy has put ours in `Host`. Links and QR codes are made from it. */
export function restoreHost({ headers }: Sent): void {
  const forwarded = firstOf(headers['x-forwarded-host']);
  // A proxy that sends both may leave the port off this one.
  if (forwarded && forwarded !== headers.host?.replace(/:\d+$/, '')) headers.host = forwarded;
}

/** Each proxy on the way adds its own value. The first is the browser's. */
function firstOf(header: string | string[] | undefined): string | undefined {
  return header?.toString().split(',')[0]?.trim();
}
