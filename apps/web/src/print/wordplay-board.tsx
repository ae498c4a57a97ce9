import { BOARD_LINES, LINE_SQUARES } from '@spellkeeper/wordplay';
import type { ReactNode } from 'react';
import { Paper, WriteIn, type Masthead } from './paper';

/** In millimetres. A line of real tiles is wider than any one page, so that board comes in two halves. */
const TILE_SQUARE = 22;
const PEN_SQUARE = 16.8;
const LEFT_SQUARES = Math.ceil(LINE_SQUARES / 2);

interface Props {
  readonly masthead: Masthead;
  readonly forTiles: boolean;
}

export function WordplayBoard({ masthead, forTiles }: Props): ReactNode {
  if (!forTiles) {
    return (
      <Paper masthead={masthead} sideways>
        <Squares across={LINE_SQUARES} size={PEN_SQUARE} />
        <WriteIn labels={['Category', 'Moderator']} />
        <Tray label="Letters that were not needed" />
      </Paper>
    );
  }
  return (
    <>
      <Paper masthead={masthead}>
        <Squares across={LEFT_SQUARES} size={TILE_SQUARE} />
        <WriteIn labels={['Category']} />
        <Tray label="Tiles that were not needed, face up" />
        <p className="mt-3 text-[0.85em]">
          The left half. Fold or cut along the right edge of the squares, and lay it against the right half.
        </p>
      </Paper>
      <Paper masthead={masthead}>
        <Squares across={LINE_SQUARES - LEFT_SQUARES} size={TILE_SQUARE} />
        <WriteIn labels={['Moderator']} />
        <Tray label="The pool, face down" />
        <p className="mt-3 text-[0.85em]">The right half. Cover the squares that the puzzle does not use.</p>
      </Paper>
    </>
  );
}

function Squares({ across, size }: { readonly across: number; readonly size: number }): ReactNode {
  const [width, height] = [across * size, BOARD_LINES * size];
  const lines = [
    ...Array.from({ length: across + 1 }, (_, line) => `M${line * size} 0v${height}`),
    ...Array.from({ length: BOARD_LINES + 1 }, (_, line) => `M0 ${line * size}h${width}`),
  ];
  return (
    <svg
      role="img"
      aria-label={`${BOARD_LINES} lines of ${across} squares`}
      viewBox={`0 0 ${width} ${height}`}
      className="mt-3 mb-14 overflow-visible"
      style={{ width: `calc(${width} * var(--mm))` }}
    >
      <path d={lines.join('')} stroke="currentColor" strokeWidth="0.5" strokeLinecap="square" />
    </svg>
  );
}

function Tray({ label }: { readonly label: string }): ReactNode {
  return <p className="mt-5 h-90 border border-dashed p-2 text-[0.85em] in-[.sideways]:h-48">{label}</p>;
}
