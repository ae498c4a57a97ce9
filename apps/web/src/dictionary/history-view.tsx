import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { LazyLink } from '../frame/lazy-link';
import { cursorIn, MoreLink } from '../frame/more-link';
import { DictionaryHistoryDocument } from '../graphql/generated/graphql';
import { query } from '../graphql/server';
import { Card } from '../ui/card';
import { LocalTime } from '../ui/local-time';
import { Empty } from '../ui/states';
import type { ViewProps } from './dictionary-page';
import { dictionaryPath } from './wording';

export async function HistoryView({ dictionary, search }: ViewProps): Promise<ReactNode> {
  const found = await query(DictionaryHistoryDocument, { id: dictionary.id, after: await cursorIn(search) });
  const { nodes, pageInfo } = found.dictionary?.changes ?? notFound();
  if (nodes.length === 0)
    return (
      <Empty title="Nothing has changed yet">Every proposal and every change will be listed here.</Empty>
    );
  return (
    <Card title="History">
      <ol className="divide-y">
        {nodes.map(({ summary, at, version }, place) => (
          <li key={place} className="py-2.5">
            {summary}
            <p className="flex flex-wrap gap-x-3 text-sm text-muted">
              <LocalTime at={at} />
              {version !== null && (
                <LazyLink className="link" href={`${dictionaryPath(dictionary)}?version=${version}`}>
                  Version {version}
                </LazyLink>
              )}
            </p>
          </li>
        ))}
      </ol>
      <MoreLink page={pageInfo}>Earlier changes</MoreLink>
    </Card>
  );
}
