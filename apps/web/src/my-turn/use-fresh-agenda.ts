import { useEffect, useState } from 'react';
import { AgendaNowDocument, type AgendaFragment } from '../graphql/generated/graphql';
import { request } from '../graphql/request';

const ASK_EVERY_MS = 5_000;

/** The agenda, asked for again for as long as its tab is in view. `isStale` while the server does not answer. */
export function useFreshAgenda(
  rendered: AgendaFragment,
  after: string | null,
): { agenda: AgendaFragment; isStale: boolean } {
  const [agenda, setAgenda] = useState(rendered);
  const [isStale, setStale] = useState(false);

  useEffect(() => {
    let asking = false;
    async function ask(): Promise<void> {
      if (document.hidden || asking) return;
      asking = true;
      const answer = await request(AgendaNowDocument, { after }).catch(() => null);
      asking = false;
      setStale(!answer);
      if (answer?.viewer) setAgenda(answer.viewer);
    }
    // The Back button shows the page as it was, with a turn that has since been played.
    void ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    document.addEventListener('visibilitychange', ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', ask);
    };
  }, [after]);

  return { agenda, isStale };
}
