'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { LinkProgress } from './link-progress';

interface Tab {
  readonly href: string;
  readonly label: ReactNode;
  /** The pages below its address are no part of it. */
  readonly exact?: boolean;
}

interface Props {
  readonly label: string;
  readonly tabs: readonly Tab[];
}

/** On a phone the row scrolls sideways, and the present tab may lie past its end. */
function reveal(tab: HTMLAnchorElement | null): void {
  const row = tab?.parentElement;
  if (row)
    row.scrollLeft += Math.max(0, tab.getBoundingClientRect().right - row.getBoundingClientRect().right);
}

/** Tabs that are pages. The one whose address is the longest start of the present one is marked. */
export function Tabs({ label, tabs }: Props): ReactNode {
  const path = `${usePathname()}/`;
  const current = tabs
    .filter(({ href, exact }) => {
      const own = `${href.split('?')[0]}/`;
      return exact ? path === own : path.startsWith(own);
    })
    .toSorted((one, other) => other.href.length - one.href.length)[0];
  return (
    <nav aria-label={label} className="flex overflow-x-auto shadow-[inset_0_-1px_var(--line)] lg:flex-wrap">
      {tabs.map((tab) => (
        <Link
          prefetch={false}
          key={tab.href}
          href={tab.href}
          ref={tab === current ? reveal : undefined}
          aria-current={tab === current ? 'page' : undefined}
          className="border-b-2 border-transparent px-2.5 py-2.5 text-sm font-semibold whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink sm:px-4 sm:text-base"
        >
          {tab.label}
          <LinkProgress />
        </Link>
      ))}
    </nav>
  );
}
