import { useDroppable } from '@dnd-kit/core';
import type { Square } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../../../ui/icon';
import { matSize, pieceAt, sameSquare, type Draft } from './draft';
import { DraggableDie, keepFocus } from './dragging';
import { pointAt, takeBack } from './edits';

interface Props {
  readonly draft: Draft;
  /** The squares of the run or die that breaks the rules. */
  readonly faulty: readonly Square[];
  readonly drawDie: (die: number) => ReactNode;
  readonly onEdit: (draft: Draft) => void;
}

export function nameSquare({ row, column }: Square): string {
  return `Row ${row + 1}, column ${column + 1}`;
}

/** The squares that dice are laid on. The keyboard works it from the word's box, so it takes no Tab stops. */
export function Mat(props: Props): ReactNode {
  const { rows, columns } = matSize(props.draft);
  return (
    <div className="@container">
      <div
        role="group"
        aria-label="Layout"
        className="mx-auto grid min-h-[calc(5*min(100cqw/9,var(--largest)))] w-fit grid-cols-[repeat(var(--columns),var(--square))] content-center [--die:calc(var(--square)-3px)] [--largest:clamp(2.5rem,7svh,4rem)] [--square:min(100cqw/var(--columns),var(--largest))]"
        style={{ '--columns': columns } as CSSProperties}
      >
        {Array.from({ length: rows * columns }, (_, place) => {
          const square = { row: Math.floor(place / columns), column: place % columns };
          return <MatSquare key={nameSquare(square)} square={square} {...props} />;
        })}
      </div>
    </div>
  );
}

function MatSquare({
  square,
  draft,
  faulty,
  drawDie,
  onEdit,
}: Props & { readonly square: Square }): ReactNode {
  const name = nameSquare(square);
  const { setNodeRef, isOver } = useDroppable({ id: name, data: { square } });
  const piece = pieceAt(draft, square);
  const isCursor = sameSquare(square, draft.cursor);
  const isFaulty = faulty.some((fault) => sameSquare(fault, square));

  return (
    <div ref={setNodeRef} data-over={isOver || undefined} className="relative grid size-(--square) p-[1.5px]">
      {piece ? (
        <DraggableDie
          key={piece.die}
          die={piece.die}
          tabIndex={-1}
          aria-label={`${name}: ${piece.letter}${isFaulty ? ', at fault' : ''}. Take it back`}
          className={clsx('animate-rise', (isCursor || isOver) && 'z-1 ring-3 ring-accent')}
          onClick={() => onEdit(takeBack(draft, square))}
        >
          {drawDie(piece.die)}
        </DraggableDie>
      ) : (
        <button
          type="button"
          tabIndex={-1}
          aria-label={isCursor ? `${name}: the next die goes here, ${draft.direction}` : name}
          className={clsx(
            'grid place-items-center rounded-[20%] text-accent',
            isCursor || isOver
              ? 'bg-accent/15 inset-ring-2 inset-ring-accent'
              : 'bg-black/20 hover:bg-black/35',
          )}
          onMouseDown={keepFocus}
          onClick={() => onEdit(pointAt(draft, square))}
        >
          {isCursor && <Icon name={draft.direction} />}
        </button>
      )}
      {piece && isCursor && (
        <Icon
          name={draft.direction}
          className="pointer-events-none absolute -top-1.5 -left-1.5 z-2 rounded-full bg-accent p-0.5 text-on-accent"
        />
      )}
      {isFaulty && (
        <span className="pointer-events-none absolute inset-0 z-1 rounded-[22%] border-[3px] border-dashed border-bad" />
      )}
    </div>
  );
}
