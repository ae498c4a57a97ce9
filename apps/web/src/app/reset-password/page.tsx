import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Doorway } from '../../accounts/doorway';
import { ChoosePassword } from '../../accounts/password-reset';
import { searched, type Search } from '../../frame/addresses';
import { DeadEnd } from '../../frame/dead-end';
import { ResetPasswordPageDocument } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';
import { ButtonLink } from '../../ui/button';

export const metadata: Metadata = { title: 'Choose a new password', robots: { index: false } };

export default async function ResetPasswordPage({
  searchParams,
}: {
  readonly searchParams: Search;
}): Promise<ReactNode> {
  const token = (await searched(searchParams, 'token')) ?? '';
  const { passwordReset } = await query(ResetPasswordPageDocument, { token });
  if (!passwordReset) {
    return (
      <DeadEnd
        word="GONE"
        title="This link does not work"
        advice="It may have expired, or been used, replaced or cut short in sending."
      >
        <ButtonLink href="/forgotten-password" variant="primary">
          Ask for a new one
        </ButtonLink>
      </DeadEnd>
    );
  }
  return (
    <Doorway
      emblem="KEYS"
      title="Choose a new password"
      welcome="This signs you out everywhere else, and revokes your API tokens."
    >
      <ChoosePassword token={token} email={passwordReset.email} />
    </Doorway>
  );
}
