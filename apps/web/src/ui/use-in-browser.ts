import { useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => {};

/** False on the server and during hydration, for what only the browser knows: its zone, address and storage. */
export function useInBrowser(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
