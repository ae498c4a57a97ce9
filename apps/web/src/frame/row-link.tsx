import type { ReactNode } from 'react';
import { Icon } from '../ui/icon';
import { LazyLink } from './lazy-link';

interface Props {
  readonly href: string;
  readonly emblem?: ReactNode;
  readonly title: ReactNode;
  readonly end?: ReactNode;
  /** A line of detail. */
  readonly children?: ReactNode;
}

export function Rows({ children }: { readonly children: ReactNode }): ReactNode {
  return <ul className="-mx-2 grid">{children}</ul>;
}

/** One of `Rows`, the whole of which is a link. */
export function RowLink({ href, emblem, title, end, children }: Props): ReactNode {
  return (
    <li className="min-w-0">
      <LazyLink
        href={href}
        className="flex min-h-12 items-center gap-3 rounded-xl px-2 py-2 hover:bg-sunken/60"
      >
        {emblem}
        <span className="min-w-0 flex-1">
          <span className="block leading-snug font-semibold">{title}</span>
          {children && <span className="block text-sm text-muted">{children}</span>}
        </span>
        {end ?? <Icon name="next" className="text-muted" />}
      </LazyLink>
    </li>
  );
}
