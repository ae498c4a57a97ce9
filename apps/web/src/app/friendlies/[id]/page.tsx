import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { friendlyScore, friendlyState, friendlyTitle } from '../../../callcodes/describe-friendly';
import { FollowCalling } from '../../../callcodes/follow-calling';
import { FriendlyBoards, FriendlyReplies } from '../../../callcodes/friendly-boards';
import { LazyLink } from '../../../frame/lazy-link';
import { FriendlyPageDocument } from '../../../graphql/generated/graphql';
import { query } from '../../../graphql/server';
import { Versus } from '../../../teams/versus';
import { Page } from '../../../ui/page';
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
    <Page className="max-w-4xl!">
      <FollowCalling />
      <div className="grid grid-cols-1 gap-3">
        <h1 className="text-3xl sm:text-4xl">
          Friendly fixture<span className="sr-only">: {friendlyTitle(friendly)}</span>
        </h1>
        <Versus sides={friendly.sides} score={friendlyScore(friendly)} state={friendlyState(friendly)} />
        <p className="text-center text-balance text-muted">
          Wxyzaerds on {count(friendly.boards.length, 'board')}, {count(friendly.hands, 'hand')} each.
          {friendly.status === 'AGREED' &&
            !friendly.isOver &&
            ' A board gets its game when both its seats are taken.'}
        </p>
        <div className="flex flex-wrap justify-center gap-2 empty:hidden">
          <FriendlyReplies friendly={friendly} />
        </div>
      </div>
      {friendly.status === 'AGREED' && (
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 sm:*:only:col-span-2">
          <FriendlyBoards friendly={friendly} />
        </div>
      )}
      <LazyLink href="/call" className="link self-start">
        Back to the park
      </LazyLink>
    </Page>
  );
}
