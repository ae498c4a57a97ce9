import clsx from 'clsx';
import type { ReactNode } from 'react';
import { hueOf } from '../teams/crest';

/** A seal with a player's initial, as a team has a crest. Size it with `[--crest:3rem]`. */
export function Monogram({
  of,
  className,
}: {
  readonly of: { readonly name: string };
  readonly className?: string;
}): ReactNode {
  return (
    <span
      aria-hidden
      data-initial={/[\p{L}\p{N}]/u.exec(of.name)?.[0]}
      style={{ background: `oklch(0.45 0.11 ${hueOf(of)})` }}
      className={clsx(
        'inline-grid size-[1em] shrink-0 place-items-center rounded-full text-[length:var(--crest,1.75rem)] leading-none shadow-[inset_0_0_0_0.05em_#c79f48]',
        'after:font-display after:text-[0.52em] after:font-bold after:text-white after:uppercase after:content-[attr(data-initial)]',
        className,
      )}
    />
  );
}
