import { BLANK, BOARD_LINES, layOut, LINE_SQUARES } from '@spellkeeper/wordplay';
import type { ReactNode } from 'react';
import { Tile, type TileFace } from '../../../ui/tile';
import { readOut } from '../describe';

interface Props {
  /** The puzzle's text, with a blank for each square still to fill. */
  readonly shown: string;
  /** Written faintly in those squares, for a viewer who may know it. */
  readonly answer?: string | null;
  /** The places in the text that were filled last. */
  readonly fresh?: readonly number[];
}

function faceAt(place: number, { shown, answer, fresh = [] }: Props): TileFace {
  const sign = shown.charAt(place);
  if (sign === ' ') return { look: 'bare' };
  if (sign === BLANK) return { look: 'open', letter: answer?.charAt(place) };
  if (sign === '-' || sign === "'") return { look: 'sign', letter: sign === '-' ? sign : '’' };
  return fresh.includes(place)
    ? { look: 'fresh', letter: sign, nth: fresh.indexOf(place) }
    : { letter: sign };
}

/** Every square of the board, with the puzzle in the middle. What does not fit is cut off. */
export function PuzzleBoard(props: Props): ReactNode {
  const lines = layOut(props.shown).slice(0, BOARD_LINES);
  const above = Math.floor((BOARD_LINES - lines.length) / 2);
  const squares = Array.from({ length: BOARD_LINES * LINE_SQUARES }, (_, square): TileFace => {
    const { start, text } = lines[Math.floor(square / LINE_SQUARES) - above] ?? { start: 0, text: '' };
    const column = (square % LINE_SQUARES) - Math.max(0, Math.floor((LINE_SQUARES - text.length) / 2));
    return column >= 0 && column < text.length ? faceAt(start + column, props) : { look: 'bare' };
  });
  return (
    <div className="@container">
      <div
        role="img"
        aria-label={`The board: ${readOut(props.shown) || 'empty'}`}
        className="grid grid-cols-15 gap-x-(--gap) gap-y-0.75 [--gap:1.5px] [--tall:1.4] @max-md:[--letter:0.82em] [--tile:calc((100cqw-14*var(--gap))/15)] @md:[--gap:3px] @md:[--tall:1.14]"
      >
        {squares.map((face, square) => (
          <Tile key={square} {...face} />
        ))}
      </div>
    </div>
  );
}
