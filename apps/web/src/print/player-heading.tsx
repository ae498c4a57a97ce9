import type { ReactNode } from 'react';
import type { Sitter } from './sheet-plan';

export function PlayerHeading({ player: { name, team, seat } }: { readonly player: Sitter }): ReactNode {
  return (
    <>
      <span className="line-clamp-1 text-[0.8em] font-normal">{team ?? `Player ${seat + 1}`}</span>
      <span className="line-clamp-2">{name}</span>
    </>
  );
}
