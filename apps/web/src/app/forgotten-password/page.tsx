import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Doorway } from '../../accounts/doorway';
import { AskForReset } from '../../accounts/password-reset';
import { ForgottenPasswordPageDocument } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';

export const metadata: Metadata = { title: 'Forgotten password', robots: { index: false } };

export default async function ForgottenPasswordPage(): Promise<ReactNode> {
  const { sendsEmail } = await query(ForgottenPasswordPageDocument);
  return (
    <Doorway
      emblem="KEYS"
      title="Forgotten your password?"
      welcome="A link lets you choose a new one. Your games and teams are kept."
    >
      {sendsEmail ? (
        <AskForReset />
      ) : (
        <>
          <p>
            This site sends no e-mail. Tell its administrator the address that you sign in with, and they can
            make the link on their account page. Your captain or organiser will know who that is.
          </p>
          <p className="text-sm text-muted">
            If you are the administrator, run{' '}
            <code className="whitespace-nowrap">spellkeeper reset-password</code> on the server.
          </p>
        </>
      )}
    </Doorway>
  );
}
