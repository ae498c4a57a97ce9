'use client';

import type { ReactNode } from 'react';
import { useRefreshSoon } from '../frame/use-refresh-soon';
import { StandingsEditionDocument } from '../graphql/generated/graphql';
import { request } from '../graphql/request';
import { usePolling } from '../my-turn/use-polling';

const ASK_EVERY_MS = 5_000;

/** Renders the page again after a result or a ruling. It asks rather than listens, as any game anywhere can move a rating. */
export function FollowStandings({ edition }: { readonly edition: number }): ReactNode {
  const refresh = useRefreshSoon();
  async function ask(): Promise<void> {
    const answer = await request(StandingsEditionDocument).catch(() => null);
    if (answer && answer.standingsEdition > edition) refresh();
  }
  usePolling(ask, ASK_EVERY_MS, null);
  return null;
}
