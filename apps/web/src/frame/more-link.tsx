import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';
import { numberIn, searched, type Search } from './addresses';

/** The cursor that a `MoreLink` put in the address. */
export async function cursorIn(search: Search): Promise<string | null> {
  return numberIn(await searched(search, 'after'))?.toString() ?? null;
}

interface Props {
  readonly page: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  readonly children: string;
}

/** Leads to a list's next page, if it has one. */
export function MoreLink({ page, children }: Props): ReactNode {
  if (!page.hasNextPage) return null;
  return (
    <ButtonLink href={`?after=${page.endCursor}`} size="small" className="mt-3 self-start">
      {children}
    </ButtonLink>
  );
}
