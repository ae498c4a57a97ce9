import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Doorway } from '../../accounts/doorway';
import { localPath } from '../../accounts/local-path';
import { SignIn } from '../../accounts/sign-in';
import { searched, type Search } from '../../frame/addresses';
import { currentViewer } from '../../graphql/server';

export const metadata: Metadata = { title: 'Sign in' };

export default async function SignInPage({
  searchParams,
}: {
  readonly searchParams: Search;
}): Promise<ReactNode> {
  const viewer = await currentViewer();
  if (viewer && !viewer.isGuest) redirect(localPath(await searched(searchParams, 'next')));
  return (
    <Doorway
      emblem="ENTER"
      title="Take a seat"
      welcome="With an account you can join a team, run a league and play from any device."
    >
      <SignIn way={viewer ? 'sign-up' : 'sign-in'} isGuest={viewer !== null} />
    </Doorway>
  );
}
