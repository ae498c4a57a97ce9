import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** A link that fetches nothing until it is followed: a table holds hundreds, and each result renders it again. */
export function LazyLink({
  className = 'underline-offset-3 hover:underline',
  ...link
}: ComponentProps<typeof Link>): ReactNode {
  return <Link prefetch={false} className={className} {...link} />;
}
