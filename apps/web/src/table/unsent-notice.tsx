'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { scorePath } from '../frame/addresses';
import { useInBrowser } from '../ui/use-in-browser';
import { sheetsWithUnsent } from './outbox-store';

/** Entries are sent only from their scoring page, so every other page leads back to it. */
export function UnsentNotice(): ReactNode {
  const here = usePathname();
  const sheet = useInBrowser() && sheetsWithUnsent().find((one) => scorePath(one) !== here);
  if (!sheet) return null;
  return (
    <aside aria-label="Scoring" className="border-b bg-surface px-4 py-2 text-center text-sm">
      This device has scores that have not been sent.{' '}
      <a href={scorePath(sheet)} className="link">
        Open their sheet
      </a>
    </aside>
  );
}
