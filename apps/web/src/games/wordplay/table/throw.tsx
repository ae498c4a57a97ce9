import type { ReactNode } from 'react';

/** For each throw, which of nine places have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface Props {
  readonly pips: number | null;
  /** For one that is only a picture to choose. */
  readonly still?: boolean;
}

/** An ordinary die, blank until it is thrown. */
export function Throw({ pips, still }: Props): ReactNode {
  return (
    <span
      key={pips}
      role="img"
      aria-label={pips ? `The die shows ${pips}` : 'The die has not been thrown'}
      data-colour="red"
      className={
        pips
          ? `die ${still ? '' : 'tumble'}`
          : 'size-11 shrink-0 rounded-[0.55rem] border-2 border-dashed border-edge/70'
      }
    >
      <svg viewBox="0 0 24 24" className="size-full fill-current">
        {PIPS[pips ?? 0]?.map((place) => (
          <circle key={place} cx={6.5 + (place % 3) * 5.5} cy={6 + Math.floor(place / 3) * 5.5} r="2.1" />
        ))}
      </svg>
    </span>
  );
}
