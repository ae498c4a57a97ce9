'use client';

import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useRefreshSoon } from '../frame/use-refresh-soon';
import { Empty, Loading } from '../ui/states';

const ASK_EVERY_MS = 800;
const WHILE_FAILING_MS = 10_000;

export function AwaitingReview({ isFailing }: { readonly isFailing: boolean }): ReactNode {
  const refresh = useEffectEvent(useRefreshSoon());
  useEffect(() => {
    const timer = setInterval(() => refresh(), isFailing ? WHILE_FAILING_MS : ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [isFailing]);
  if (isFailing)
    return (
      <Empty title="The review could not be made">
        Something went wrong on the server, which will keep trying. The game and its result are safe.
      </Empty>
    );
  return <Loading>Working through the game. A long one takes up to half a minute.</Loading>;
}
