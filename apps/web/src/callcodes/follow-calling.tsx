'use client';

import { useEffect, type ReactNode } from 'react';
import { useRefreshSoon } from '../frame/use-refresh-soon';
import { follow } from '../graphql/connection';
import { CallingChangedDocument } from '../graphql/generated/graphql';

/** Renders the page again whenever a call or a friendly fixture may have changed. */
export function FollowCalling(): ReactNode {
  const refresh = useRefreshSoon();
  useEffect(() => {
    let asked = false;
    // It has no position to resume from, so whatever a dropped connection missed is fetched on connecting again.
    const variables = (): Record<string, never> => {
      if (asked && navigator.onLine) refresh();
      asked = true;
      return {};
    };
    return follow(CallingChangedDocument, variables, refresh);
  }, [refresh]);
  return null;
}
