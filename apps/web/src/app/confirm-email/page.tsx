import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ConfirmEmail } from '../../accounts/confirm-email';
import { Doorway } from '../../accounts/doorway';
import { searched, type Search } from '../../frame/addresses';
import { currentViewer } from '../../graphql/server';

export const metadata: Metadata = { title: 'Confirm your e-mail address', robots: { index: false } };

export default async function ConfirmEmailPage({
  searchParams,
}: {
  readonly searchParams: Search;
}): Promise<ReactNode> {
  const [viewer, token] = await Promise.all([currentViewer(), searched(searchParams, 'token')]);
  return (
    <Doorway
      emblem="POST"
      title="Confirm your address"
      welcome="Then you can reset your password by e-mail if you ever forget it."
    >
      <ConfirmEmail viewer={viewer} token={token ?? ''} />
    </Doorway>
  );
}
