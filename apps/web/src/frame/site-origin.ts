import { headers } from 'next/headers';
import { isThisComputer } from './addresses';

/**
 * The start of an address that will be opened on another device. That is the reader's own, unless the administrator has
 * named one, or the reader is at the server itself and it can also be reached over the network.
 */
export async function siteOrigin(): Promise<string> {
  const { SPELLKEEPER_PUBLIC_URL: named, SPELLKEEPER_NETWORK_URL: onNetwork } = process.env;
  if (named) return named;
  const sent = await headers();
  const used = `${sent.get('x-forwarded-proto') === 'https' ? 'https' : 'http'}://${sent.get('host')}`;
  return (isThisComputer(used) && onNetwork) || used;
}
