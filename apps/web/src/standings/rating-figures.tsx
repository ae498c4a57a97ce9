import clsx from 'clsx';
import type { ReactNode } from 'react';
import { signed } from '../leagues/league-wording';

/** A rise or a fall, with its sign. */
export function Change({ by }: { readonly by: number }): ReactNode {
  return (
    <span
      className={clsx(
        'text-sm font-semibold tabular-nums',
        by > 0 && 'text-good',
        by < 0 && 'text-bad',
        by === 0 && 'text-muted',
      )}
    >
      {signed(by)}
    </span>
  );
}

/** With the question mark that says that it is provisional. */
export function RatingFigure({
  value,
  isProvisional,
}: {
  readonly value: number;
  readonly isProvisional: boolean;
}): ReactNode {
  return (
    <span className="tabular-nums">
      {value}
      {isProvisional && (
        <span role="img" aria-label=" provisional" title="Provisional" className="font-normal text-muted">
          ?
        </span>
      )}
    </span>
  );
}
