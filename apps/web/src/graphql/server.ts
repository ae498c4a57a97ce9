import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { cache } from 'react';
import type { Document, VariablesArgument } from './document';
import { ViewerDocument, type ViewerQuery } from './generated/graphql';
import { dataOf, postJson, type GraphqlAnswer } from './request';

/** From a server component, as whoever asked for the page. */
export async function query<Result, Variables>(
  document: Document<Result, Variables>,
  ...[variables]: VariablesArgument<NoInfer<Variables>>
): Promise<Result> {
  const cookie = (await headers()).get('cookie') ?? undefined;
  const api = process.env.SPELLKEEPER_API;
  if (!api) throw new Error('SPELLKEEPER_API is not set. Serve the site with `spellkeeper start`.');
  const answer = await postJson<GraphqlAnswer<Result>>(api, { query: String(document), variables }, cookie);
  // The page's address held something that no id or name can be.
  if (answer.body.errors?.[0]?.extensions?.fault) notFound();
  return dataOf(answer);
}

export type Viewer = NonNullable<ViewerQuery['viewer']>;

/** Asked once for each page, however many components want it. */
export const currentViewer = cache(async (): Promise<Viewer | null> => (await query(ViewerDocument)).viewer);
