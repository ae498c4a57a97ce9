import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { NewFriendly } from '../../games/friendly/new-friendly';
import { currentViewer } from '../../graphql/server';
import { Page, PageHeading } from '../../ui/page';

export const metadata: Metadata = { title: 'New friendly' };

export default async function PlayPage(): Promise<ReactNode> {
  return (
    <Page width="medium">
      <PageHeading title="New friendly">
        Roll the dice, spell words, and score double for wizardry.{' '}
        <Link prefetch={false} href="/rules/wxyzaerds" className="link">
          How to play Wxyzaerds
        </Link>
      </PageHeading>
      <NewFriendly needsName={(await currentViewer()) === null} />
    </Page>
  );
}
