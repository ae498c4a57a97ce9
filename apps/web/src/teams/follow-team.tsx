'use client';

import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useRefreshSoon } from '../frame/use-refresh-soon';
import { follow } from '../graphql/connection';
import { TeamChangedDocument } from '../graphql/generated/graphql';

/** Renders the page again whenever the team changes, as when someone joins. */
export function FollowTeam({ id, version }: { readonly id: string; readonly version: number }): ReactNode {
  const refresh = useRefreshSoon();
  const shown = useEffectEvent(() => version);
  useEffect(
    () => follow(TeamChangedDocument, () => ({ teamId: id, after: shown() }), refresh),
    [id, refresh],
  );
  return null;
}
