import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { HouseWordListsDocument } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';
import { Guide } from '../../learn/guide';

export const metadata: Metadata = { title: 'Learn Wxyzaerds' };

export default async function LearnPage(): Promise<ReactNode> {
  const { houseWordLists } = await query(HouseWordListsDocument);
  return <Guide wordLists={Object(houseWordLists)} />;
}
