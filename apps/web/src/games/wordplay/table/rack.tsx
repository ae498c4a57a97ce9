import { groupTiles } from '@spellkeeper/wordplay';
import clsx from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { Icon } from '../../../ui/icon';
import { Tile } from '../../../ui/tile';
import { offerFocus } from '../../turn-button';
import { tilesName } from '../describe';

interface Props {
  readonly tiles: string;
  readonly faceUp: string;
  /** Whether an offer is due. */
  readonly due: boolean;
  readonly busy: boolean;
  readonly onOffer: (letter: string) => void;
}

/** The viewer's tiles, a button for each letter. A letter that lies face up is marked, since it cannot be needed. */
export function Rack({ tiles, faceUp, due, busy, onOffer }: Props): ReactNode {
  const rack = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Not its first tile, which a second press of Enter would offer.
    if (due) offerFocus(rack.current);
  }, [due]);

  return (
    <div className="@container">
      <div
        ref={rack}
        role="group"
        aria-label="Your rack"
        aria-busy={busy}
        aria-disabled={busy}
        tabIndex={-1}
        className={clsx(
          'flex min-h-[calc(1.14*var(--tile)+1.25rem)] items-center justify-center gap-2 rounded-xl border-b-4 border-[#6b4a22] bg-black/25 outline-none [--tile:min(3.25rem,(100cqw-3.5rem)/6)] @md:gap-3',
          due && 'ring-2 ring-gold',
        )}
      >
        {groupTiles(tiles).map(({ letter, count }) => {
          const spent = faceUp.includes(letter);
          return (
            <button
              key={letter}
              type="button"
              aria-label={`Offer ${tilesName(letter, count)}${spent ? ', not needed' : ''}`}
              className={clsx(
                'relative flex animate-rise gap-px rounded-lg transition-[translate]',
                due && 'hover:-translate-y-1 focus-visible:-translate-y-1',
              )}
              onClick={({ detail }) => detail < 2 && onOffer(letter)}
            >
              {Array.from({ length: count }, (_, tile) => (
                <Tile key={tile} letter={letter} look={spent ? 'spent' : undefined} />
              ))}
              {spent && (
                <Icon
                  name="cross"
                  className="absolute -top-1 -right-1 rounded-full bg-sunken p-px text-sm text-bad"
                />
              )}
            </button>
          );
        })}
        {tiles === '' && <p className="text-sm text-muted">You have no tiles left, so your go is skipped.</p>}
      </div>
    </div>
  );
}
