import type { IncomingMessage } from 'node:http';
import { getIP } from 'better-auth/api';
import { setting } from '../server/environment';

const THIS_MACHINE = ['127.0.0.0/8', '::1'];

/**
 * Where a request came from, or null for this machine. Anyone can write X-Forwarded-For, so it is believed only
 * as far back as it was written by proxies on this machine or in TRUSTED_PROXIES.
 */
export function clientAddress({ headers, socket }: IncomingMessage): string | null {
  const others = setting('TRUSTED_PROXIES') ?? [];
  const hops = [headers['x-forwarded-for'] ?? [], socket.remoteAddress ?? []].flat().join(',');
  const address = getIP(new Headers({ 'x-forwarded-for': hops }), {
    advanced: { ipAddress: { trustedProxies: [...THIS_MACHINE, ...others] } },
  });
  // Outside production, better-auth gives this in place of null.
  return address === '127.0.0.1' ? null : address;
}
