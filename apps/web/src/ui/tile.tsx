import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';

export interface TileFace {
  readonly letter?: string;
  /** As in tiles.css. Without one it is a plain tile, face up. */
  readonly look?: 'fresh' | 'spent' | 'back' | 'open' | 'sign' | 'bare';
  /** Its place among tiles that arrive together. */
  readonly nth?: number;
}

/** A letter tile, or a square for one. Size it with `[--tile:2rem]`. Whatever holds it must say what it shows. */
export function Tile({
  letter,
  look,
  nth,
  className,
}: TileFace & { readonly className?: string }): ReactNode {
  const style = nth ? ({ '--nth': nth } as CSSProperties) : undefined;
  return (
    <span
      aria-hidden
      className={clsx('tile', className)}
      data-letter={letter}
      data-look={look}
      style={style}
    />
  );
}

/** A picture of a word in tiles, with `_` for an empty square. */
export function TileWord({ text }: { readonly text: string }): ReactNode {
  return [...text].map((sign, place) =>
    sign === '_' ? <Tile key={place} look="open" /> : <Tile key={place} letter={sign} />,
  );
}
