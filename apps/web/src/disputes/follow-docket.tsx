'use client';

import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useRefreshSoon } from '../frame/use-refresh-soon';
import { follow } from '../graphql/connection';
import { DocketChangedDocument } from '../graphql/generated/graphql';

/** Renders the page again, in place, whenever the docket changes. */
export function FollowDocket({ id, version }: { readonly id: string; readonly version: number }): ReactNode {
  const shown = useEffectEvent(() => version);
  const refresh = useEffectEvent(useRefreshSoon());
  useEffect(
    () =>
      follow(
        DocketChangedDocument,
        () => ({ docketId: id, after: shown() }),
        () => refresh(),
      ),
    [id],
  );
  return null;
}
