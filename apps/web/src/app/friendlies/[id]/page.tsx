import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { friendlyProgress, friendlyTitle } from '../../../callcodes/describe-friendly';
import { FollowCalling } from '../../../callcodes/follow-calling';
import { FriendlyBoards, FriendlyReplies } from '../../../callcodes/friendly-boards';
import { LazyLink } from '../../../frame/lazy-link';
import { FriendlyPageDocument } from '../../../graphql/generated/graphql';
import { query } from '../../../graphql/server';
import { Page, PageHeading } from '../../../ui/page';
import { count } from '../../../ui/wording';

interface Route {
  readonly params: Promise<{ id: string }>;
}

const loadFriendly = cache(
  async (id: string) => (await query(FriendlyPageDocument, { id })).friendlyFixture ?? notFound(),
);

export async function generateMetadata({ params }: Route): Promise<Metadata> {
  return { title: friendlyTitle(await loadFriendly((await params).id)), robots: { index: false } };
}

export default async function FriendlyPage({ params }: Route): Promise<ReactNode> {
  const friendly = await loadFriendly((await params).id);
  return (
    <Page width="medium">
      <FollowCalling />
      <PageHeading
        eyebrow="Friendly fixture"
        title={friendlyTitle(friendly)}
        actions={<FriendlyReplies friendly={friendly} />}
      >
        <strong className="text-ink">{friendlyProgress(friendly)}.</strong> Wxyzaerds on{' '}
        {count(friendly.boards.length, 'board')}, {count(friendly.hands, 'hand')} each. A board gets its game
        when both its seats are taken.
      </PageHeading>
      {friendly.status === 'AGREED' && <FriendlyBoards friendly={friendly} />}
      <LazyLink href="/call" className="link self-start">
        Back to the park
      </LazyLink>
    </Page>
  );
}
