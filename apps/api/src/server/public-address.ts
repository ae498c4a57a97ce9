import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setting, type Environment } from './environment';

/** The scheme and host that the administrator has said people use, if they have. */
export function publicUrl(environment?: Environment): string | null {
  return setting('PUBLIC_URL', environment);
}

/** Where a phone on the same network would find a server that listens on every address. */
export function networkUrl({ address, port }: AddressInfo, interfaces = networkInterfaces()): string | null {
  if (address !== '0.0.0.0' && address !== '::') return null;
  const outward = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    );
  // A hall's Wi-Fi is nearly always in this range, and a VPN's or a container's seldom is.
  const best = outward.find(({ address }) => address.startsWith('192.168.')) ?? outward[0];
  return best ? `http://${best.address}:${port}` : null;
}
