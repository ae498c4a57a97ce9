import { useCallback, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';

const GAP_MS = 500;

function watchVisibility(watcher: () => void): () => void {
  document.addEventListener('visibilitychange', watcher);
  return () => document.removeEventListener('visibilitychange', watcher);
}

/**
 * Gives a function that asks for `work`. However often it is called, the work is done once: after a
 * short gap, when the last lot is no longer under way, and when the tab is in view.
 */
export function useCoalesced(work: () => void, isUnderWay: boolean): () => void {
  const [isDue, setDue] = useState(false);
  const isHidden = useSyncExternalStore(
    watchVisibility,
    () => document.hidden,
    () => false,
  );
  const begin = useEffectEvent(work);

  useEffect(() => {
    if (!isDue || isUnderWay || isHidden) return;
    const timer = setTimeout(() => {
      setDue(false);
      begin();
    }, GAP_MS);
    return () => clearTimeout(timer);
  }, [isDue, isUnderWay, isHidden]);

  return useCallback(() => setDue(true), []);
}
