'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Bell } from '../notices/bell';
import { Icon } from '../ui/icon';
import { signInPath } from './addresses';

const SECTIONS = [
  { label: 'Play', href: '/play', within: '/play' },
  { label: 'Leagues', href: '/leagues', within: '/leagues' },
  // A phone has no room for it, and reaches it from the leagues.
  { label: 'Standings', href: '/standings', within: '/standings', roomy: true },
  { label: 'Rules', href: '/rules/wxyzaerds', within: '/rules' },
  { label: 'My turn', href: '/my-turn', within: '/my-turn' },
];

const ITEM =
  'flex h-12 items-center gap-1.5 border-y-2 border-transparent px-1.5 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-b-gold aria-[current]:text-ink sm:h-14 sm:px-3 sm:text-base';

/** There is a viewer if they are signed in or a guest. */
export function Header({
  viewer,
}: {
  readonly viewer?: { readonly id: string; readonly name: string };
}): ReactNode {
  const path = usePathname();
  const signIn = path === '/' || path === '/sign-in' ? '/sign-in' : signInPath(path);
  return (
    <header className="night border-b border-gold/30 bg-page text-ink">
      <a href="#main" className="sr-only focus:not-sr-only focus:block focus:p-3">
        Skip to the page
      </a>
      <nav aria-label="Site" className="mx-auto flex max-w-6xl items-center pr-1 pl-3 sm:px-4">
        <Link prefetch={false} href="/" className="mr-1 flex shrink-0 items-center gap-2 rounded-lg sm:mr-5">
          <img src="/icon.svg" alt="" width="30" height="30" />
          <span className="font-display text-xl font-semibold tracking-tight max-sm:sr-only">
            Spellkeeper
          </span>
        </Link>
        {SECTIONS.map(({ label, href, within, roomy }) => (
          <Link
            prefetch={false}
            key={href}
            href={href}
            aria-current={`${path}/`.startsWith(`${within}/`) ? 'page' : undefined}
            className={roomy ? `${ITEM} max-md:hidden` : ITEM}
          >
            {label}
          </Link>
        ))}
        <span className="flex-1" />
        {viewer && <Bell key={viewer.id} className={ITEM} />}
        {!viewer ? (
          <Link prefetch={false} href={signIn} className={ITEM}>
            Sign in
          </Link>
        ) : (
          <Link
            prefetch={false}
            href="/account"
            aria-current={path === '/account' ? 'page' : undefined}
            className={ITEM}
          >
            <Icon name="person" className="mx-1 text-base text-gold md:mx-0" />
            <span className="sr-only">Account:</span>
            <span className="max-w-44 truncate max-md:sr-only">{viewer.name}</span>
          </Link>
        )}
      </nav>
    </header>
  );
}
