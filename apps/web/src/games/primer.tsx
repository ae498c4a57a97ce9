import type { ReactNode } from 'react';
import { Icon } from '../ui/icon';

/** Enough of the rules to play a first turn without having read them. */
export function Primer({ pointers }: { readonly pointers: readonly string[] }): ReactNode {
  return (
    <ul aria-label="How to score" className="play-area panel gap-1.5 text-sm text-muted">
      {pointers.map((pointer) => (
        <li key={pointer} className="flex gap-2">
          <Icon name="star" className="mt-1 fill-gold stroke-none text-[0.65rem]" />
          {pointer}
        </li>
      ))}
    </ul>
  );
}
