import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { getIP } from 'better-auth/api';
import { setting } from '../server/environment';

/** Everyone whose address cannot be read shares this one. */
const UNKNOWN = '0.0.0.0';
/** Some proxies add the client's port, and a link-local address comes with its interface. */
const DRESSED = /^(?:([\d.]+):\d+|\[?([\da-f:.]+)(?:%[^\]]+)?(?:\](?::\d+)?)?)$/i;

const thisMachine = new Set(['127.0.0.0/8', '::1']);

/** A server that listens on one outward address is called from that address by its own pages, and by a proxy beside it. */
export function countAsThisMachine(listening: string): void {
  if (listening !== '0.0.0.0' && listening !== '::') thisMachine.add(bare(listening));
}

/**
 * Where a request came from, or null for this machine. Anyone can write X-Forwarded-For, so it is believed only
 * as far back as it was written by proxies on this machine or in TRUSTED_PROXIES.
 */
export function clientAddress({ headers, socket }: IncomingMessage): string | null {
  const others = setting('TRUSTED_PROXIES') ?? [];
  const forwarded = headers['x-forwarded-for']?.toString().match(/[^\s,]+/g) ?? [];
  const hops = [...forwarded, socket.remoteAddress ?? UNKNOWN].map(bare).join(',');
  const address = getIP(new Headers({ 'x-forwarded-for': hops }), {
    advanced: { ipAddress: { trustedProxies: [...thisMachine, ...others] } },
  });
  // Outside production, better-auth gives this in place of null.
  return address === '127.0.0.1' ? null : address;
}

/** better-auth answers for a hop that it cannot read as it does for this machine, which has no limits. */
function bare(hop: string): string {
  const [, beforePort, other = ''] = DRESSED.exec(hop) ?? [];
  const address = beforePort ?? other;
  return isIP(address) ? address : UNKNOWN;
}
