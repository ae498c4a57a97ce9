import { useState } from 'react';
import { AgendaNowDocument, type AgendaFragment } from '../graphql/generated/graphql';
import { request } from '../graphql/request';
import { usePolling } from './use-polling';

const ASK_EVERY_MS = 5_000;

/** The agenda, asked for again for as long as its tab is in view. `isStale` while the server does not answer. */
export function useFreshAgenda(
  rendered: AgendaFragment,
  after: string | null,
): { agenda: AgendaFragment; isStale: boolean } {
  const [agenda, setAgenda] = useState(rendered);
  const [isStale, setStale] = useState(false);

  async function ask(): Promise<void> {
    const answer = await request(AgendaNowDocument, { after }).catch(() => null);
    setStale(!answer);
    if (answer?.viewer) setAgenda(answer.viewer);
  }
  // Asking at once matters: the Back button shows the page as it was, with a turn that has since been played.
  usePolling(ask, ASK_EVERY_MS, after);

  return { agenda, isStale };
}
