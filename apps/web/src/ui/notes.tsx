import type { ComponentProps, ReactNode } from 'react';
import { Icon } from './icon';

interface Props {
  readonly label: string;
  readonly icon: ComponentProps<typeof Icon>['name'];
  readonly notes: readonly string[];
}

/** Things to read before going ahead, if there are any. */
export function Notes({ label, icon, notes }: Props): ReactNode {
  if (notes.length === 0) return null;
  return (
    <ul
      aria-label={label}
      className="grid grid-cols-1 gap-2 rounded-xl border border-gold/40 bg-gold/8 p-3 text-sm text-ink"
    >
      {notes.map((note) => (
        <li key={note} className="flex gap-2">
          <Icon name={icon} className="mt-0.5 text-gold" />
          <span className="min-w-0">{note}</span>
        </li>
      ))}
    </ul>
  );
}
