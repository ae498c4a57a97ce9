'use client';

import type { ReactNode } from 'react';
import { isThisComputer } from '../frame/addresses';
import { Icon } from '../ui/icon';
import { useInBrowser } from '../ui/use-in-browser';

/** Links are made from the address in the browser's bar, which at first leads nowhere for anyone else. */
export function LocalLinksNote(): ReactNode {
  if (!useInBrowser() || !isThisComputer(location.origin)) return null;
  return (
    <p className="flex max-w-prose gap-2 text-sm text-gold">
      <Icon name="warning" className="mt-0.5" />
      <span>
        Links from this page work only on this computer. To invite others, start Spellkeeper with{' '}
        <code className="whitespace-nowrap">--host 0.0.0.0</code> and open this page at the computer’s network
        address.
      </span>
    </p>
  );
}
