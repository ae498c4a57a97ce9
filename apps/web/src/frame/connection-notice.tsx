'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { isInterrupted, reconnect, watchConnection, watchShutOut } from '../graphql/connection';
import { Icon } from '../ui/icon';
import { useInBrowser } from '../ui/use-in-browser';
import { useCoalesced } from './use-coalesced';

/** Says when live updates have stopped, and keeps the socket and the sign-in in step with the viewer. */
export function ConnectionNotice({ playerId }: { readonly playerId: string | null }): ReactNode {
  const interrupted = useSyncExternalStore(watchConnection, isInterrupted, () => false);
  const hydrated = useInBrowser();
  const router = useRouter();
  // After a pause, by when any new cookie has come.
  const startAfresh = useCoalesced(() => {
    reconnect();
    router.refresh();
  }, false);

  useEffect(() => watchShutOut(startAfresh), [startAfresh]);

  useEffect(() => {
    // Asking for the session renews it. If that fails, the next visit will do.
    if (playerId) fetch('/api/auth/get-session').catch(() => {});
    // A socket that opened before its viewer signed in stays a spectator's.
    return reconnect;
  }, [playerId]);

  return (
    <div
      role="status"
      data-hydrated={hydrated || undefined}
      className="pointer-events-none fixed inset-x-0 top-0 z-50 flex justify-center px-3"
    >
      {interrupted && (
        // Slim, since a table may be scored under it for a whole evening.
        <p className="night flex items-center gap-2 rounded-b-lg border border-t-0 border-gold bg-surface px-4 text-xs font-semibold text-ink shadow-xl">
          <Icon name="reroll" className="animate-spin text-gold" />
          Connection lost. Reconnecting…
        </p>
      )}
    </div>
  );
}
