import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import type { Document } from '../graphql/document';
import type { Visibility } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { robotsFor } from './robots';

/** Makes the `generateMetadata` of a layout, which keeps search engines from every page under a private address. */
export function robotsUnder(
  document: Document<{ place: { visibility: Visibility } | null }, { address: string }>,
): (route: { params: Promise<{ address: string }> }) => Promise<Metadata> {
  return async ({ params }) => robotsFor((await query(document, await params)).place?.visibility);
}

export function PlaceLayout({ children }: { readonly children: ReactNode }): ReactNode {
  return children;
}
