'use client';

import { useLinkStatus } from 'next/link';
import type { ReactNode } from 'react';

/** Inside a link: a bar across the top of the screen while its page is on the way. */
export function LinkProgress(): ReactNode {
  const { pending } = useLinkStatus();
  return (
    pending && <span aria-hidden className="fixed inset-x-0 top-0 z-50 h-1 animate-pulse bg-gold night" />
  );
}
