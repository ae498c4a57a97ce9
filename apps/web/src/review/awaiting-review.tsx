'use client';

import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useRefreshSoon } from '../frame/use-refresh-soon';
import { Loading } from '../ui/states';

const ASK_EVERY_MS = 800;

export function AwaitingReview(): ReactNode {
  const refresh = useEffectEvent(useRefreshSoon());
  useEffect(() => {
    const timer = setInterval(() => refresh(), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return <Loading>Working through the game. A long one takes up to half a minute.</Loading>;
}
