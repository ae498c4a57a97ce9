import type { RolledDie } from '@spellkeeper/wxyzaerds';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Icon } from '../../../ui/icon';
import { Rack, ThrownDie } from '../table/rack';
import { DraggableDie, keepFocus } from './dragging';

/** The dice in the rack's order, and a way to shuffle them for a fresh look. */
export function useRackOrder(dice: readonly RolledDie[]): [RolledDie[], () => void] {
  const [weights, setWeights] = useState(new Map<number, number>());
  const weight = ({ die }: RolledDie): number => weights.get(die) ?? 0;
  return [
    dice.toSorted((one, other) => weight(one) - weight(other)),
    () => setWeights(new Map(dice.map(({ die }) => [die, Math.random()]))),
  ];
}

interface Props {
  readonly dice: readonly RolledDie[];
  /** Those that are not on the mat. The others leave a gap, so that no die moves under a thumb. */
  readonly spare: readonly number[];
  readonly rerolled: readonly number[];
  /** Dice tumble as they are thrown, and not as they come back from the mat. */
  readonly handled: boolean;
  readonly onTap: (die: RolledDie) => void;
  readonly onShuffle: () => void;
}

export function SpareDice({ dice, spare, rerolled, handled, onTap, onShuffle }: Props): ReactNode {
  const rack = useRef<HTMLDivElement>(null);
  // The button that rolled them has gone, and on a touch screen the word's box does not take its place.
  useEffect(() => {
    if (document.activeElement === document.body) rack.current?.focus({ preventScroll: true });
  }, [rerolled]);
  return (
    <Rack ref={rack} size={dice.length} label="Your dice">
      {dice.map((die, place) =>
        spare.includes(die.die) ? (
          <DraggableDie key={die.die} die={die.die} onClick={() => onTap(die)}>
            <ThrownDie {...{ die, place, rerolled }} still={handled} />
          </DraggableDie>
        ) : (
          <span key={die.die} className="size-(--die) rounded-[20%] bg-black/20" />
        ),
      )}
      <Button
        variant="quiet"
        size="icon"
        className="size-(--die)!"
        aria-label="Shuffle"
        title="Shuffle"
        onMouseDown={keepFocus}
        onClick={onShuffle}
      >
        <Icon name="shuffle" />
      </Button>
    </Rack>
  );
}
