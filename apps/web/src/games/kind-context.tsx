import { createContext, use, type ComponentType, type PropsWithChildren } from 'react';
import type { GameKind } from './game-kind';

const Kind = createContext<GameKind | null>(null);

/** What a game's module exports, for `game-kinds.tsx` to load. */
export function providerOf(kind: GameKind): ComponentType<PropsWithChildren> {
  return ({ children }) => <Kind value={kind}>{children}</Kind>;
}

export function useKind(): GameKind {
  const kind = use(Kind);
  if (!kind) throw new Error('A game is shown only inside WithKind.');
  return kind;
}
