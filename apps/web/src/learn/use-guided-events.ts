import type { WxyzaerdsEvent } from '@spellkeeper/wxyzaerds';
import { useMemo, useState } from 'react';
import { useInBrowser } from '../ui/use-in-browser';

const KEY = 'guided-game';

/** The guided game so far. It is kept for as long as its tab is open, so a reload loses nothing. */
export function useGuidedEvents(): [readonly WxyzaerdsEvent[], (events: readonly WxyzaerdsEvent[]) => void] {
  const inBrowser = useInBrowser();
  const earlier: WxyzaerdsEvent[] = useMemo(
    () => JSON.parse((inBrowser && sessionStorage.getItem(KEY)) || '[]'),
    [inBrowser],
  );
  const [latest, setLatest] = useState<readonly WxyzaerdsEvent[] | null>(null);

  function keep(events: readonly WxyzaerdsEvent[]): void {
    sessionStorage.setItem(KEY, JSON.stringify(events));
    setLatest(events);
  }
  return [latest ?? earlier, keep];
}
