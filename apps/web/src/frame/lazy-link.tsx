'use client';

import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { LinkProgress } from '../ui/link-progress';

/** A link that fetches nothing until it is followed: a table holds hundreds, and each result renders it again. */
export function LazyLink({
  className = 'underline-offset-3 hover:underline',
  children,
  ...link
}: ComponentProps<typeof Link>): ReactNode {
  return (
    <Link prefetch={false} className={className} {...link}>
      {children}
      <LinkProgress />
    </Link>
  );
}
