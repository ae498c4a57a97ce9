import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { StartupError } from '@spellkeeper/database';

/** The scheme and host that the administrator has said people use, if they have. */
export function publicUrl(setting = process.env.PUBLIC_URL): string | null {
  if (!setting) return null;
  const url = URL.canParse(setting) ? new URL(setting) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new StartupError(
      'PUBLIC_URL must be the address of the site’s home page, such as https://league.example.org.',
    );
  }
  return url.origin;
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
