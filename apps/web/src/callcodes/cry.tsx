import type { ReactNode } from 'react';
import { Tile } from '../ui/tile';

interface Props {
  readonly word: string;
  /** How many tiles turn over before its first, so that answers come one after another. */
  readonly after?: number;
  /** Face down, for a secret. */
  readonly hushed?: boolean;
}

/** A word called out, in tiles that turn over one by one. */
export function Cry({ word, after = 0, hushed }: Props): ReactNode {
  return (
    <span
      role="img"
      aria-label={hushed ? 'A hidden word' : word}
      className="flex flex-wrap gap-0.5 [--tile:1.6rem] sm:[--tile:2rem]"
    >
      {[...word].map((letter, place) =>
        hushed ? (
          <Tile key={place} look="back" />
        ) : (
          <Tile key={place} letter={letter} look="fresh" nth={after + place} />
        ),
      )}
    </span>
  );
}
