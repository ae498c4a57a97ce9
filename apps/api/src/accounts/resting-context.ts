import {
  getCurrentAuthContextAsyncLocalStorage,
  getCurrentDBAdapterAsyncLocalStorage,
  getRequestStateAsyncLocalStorage,
} from '@better-auth/core/context';

let open = 0;

/**
 * Runs one call of better-auth's. It keeps its context in AsyncLocalStorage, which before Node 24 slows every promise
 * of the thread from its first use on. So the stores are turned off between calls, and the next call turns them on.
 */
export async function withAuthContext<Result>(call: () => Promise<Result>): Promise<Result> {
  const stores = await Promise.all([
    getCurrentAuthContextAsyncLocalStorage(),
    getCurrentDBAdapterAsyncLocalStorage(),
    getRequestStateAsyncLocalStorage(),
  ]);
  open++;
  try {
    return await call();
  } finally {
    if (--open === 0) for (const store of stores) store.disable();
  }
}
