import {
  DndContext,
  DragOverlay,
  PointerSensor,
  pointerWithin,
  useDraggable,
  useSensor,
} from '@dnd-kit/core';
import type { DragEndEvent } from '@dnd-kit/core';
import type { Square } from '@spellkeeper/wxyzaerds';
import clsx from 'clsx';
import { useState, type ComponentProps, type MouseEvent, type ReactNode } from 'react';

/** Far enough that a tap with an unsteady thumb is still a tap. */
const POINTER = { activationConstraint: { distance: 8 } };

// The mat and the score say what happened. Keyboards and screen readers tap and type instead of dragging.
const silent = (): undefined => undefined;
const UNSPOKEN = {
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  screenReaderInstructions: { draggable: '' },
};

interface Props {
  readonly drawDie: (die: number) => ReactNode;
  /** `square` is null when the die is dropped off the mat. */
  readonly onDrop: (die: number, square: Square | null) => void;
  readonly children: ReactNode;
}

export function Dragging({ drawDie, onDrop, children }: Props): ReactNode {
  const [held, setHeld] = useState<number | null>(null);
  const sensor = useSensor(PointerSensor, POINTER);

  function release({ active, over }: DragEndEvent): void {
    setHeld(null);
    onDrop(Number(active.id), over?.data.current?.square ?? null);
  }

  return (
    <DndContext
      id="dice"
      sensors={[sensor]}
      collisionDetection={pointerWithin}
      autoScroll={false}
      accessibility={UNSPOKEN}
      onDragStart={({ active }) => setHeld(Number(active.id))}
      onDragEnd={release}
      onDragCancel={() => setHeld(null)}
    >
      {children}
      <DragOverlay
        dropAnimation={null}
        className="grid cursor-grabbing place-items-center drop-shadow-xl [--die:3.25rem]"
      >
        {held !== null && drawDie(held)}
      </DragOverlay>
    </DndContext>
  );
}

/** Leaves the focus in the word's box, and so a phone's keyboard as it was. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function DraggableDie({
  die,
  className,
  ...button
}: { die: number } & ComponentProps<'button'>): ReactNode {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: String(die) });
  return (
    <button
      ref={setNodeRef}
      type="button"
      className={clsx(
        'grid touch-none! place-items-center rounded-[22%]',
        isDragging && 'opacity-25',
        className,
      )}
      onMouseDown={keepFocus}
      {...listeners}
      {...button}
    />
  );
}
