import { useEffect, useEffectEvent } from 'react';

/** Asks at once, whenever `subject` changes, and again and again for as long as the tab is in view. */
export function usePolling(ask: () => Promise<void>, everyMs: number, subject: string | null): void {
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let asking = false;
    async function poll(): Promise<void> {
      if (document.hidden || asking) return;
      asking = true;
      await askNow();
      asking = false;
    }
    void poll();
    const timer = setInterval(poll, everyMs);
    document.addEventListener('visibilitychange', poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', poll);
    };
  }, [everyMs, subject]);
}
