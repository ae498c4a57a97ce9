'use client';

import dynamic from 'next/dynamic';
import type { ComponentType, PropsWithChildren, ReactNode } from 'react';
import { isGameName, type GameName } from './game-facts';

/** Each is a chunk of its own, so that a page loads only the game that it shows. */
const PROVIDERS: Record<GameName, ComponentType<PropsWithChildren>> = {
  wxyzaerds: dynamic(() => import('./wxyzaerds/wxyzaerds-kind')),
  wordplay: dynamic(() => import('./wordplay/wordplay-kind')),
};

/** Gives its children the `GameKind` of the game that is named. */
export function WithKind({ rules, children }: PropsWithChildren<{ readonly rules: string }>): ReactNode {
  if (!isGameName(rules)) throw new Error(`The site has no board for ${rules}.`);
  const Provider = PROVIDERS[rules];
  return <Provider>{children}</Provider>;
}
