import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SigningKeyDocument } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';
import { Hashes } from '../../records/hashes';
import { Verifier } from '../../records/verifier';
import { Card } from '../../ui/card';
import { Page, PageHeading } from '../../ui/page';

export const metadata: Metadata = { title: 'Verify a record' };

interface Props {
  readonly searchParams: Promise<{ game?: unknown }>;
}

export default async function VerifyPage({ searchParams }: Props): Promise<ReactNode> {
  const [{ game }, { signingKey }] = await Promise.all([searchParams, query(SigningKeyDocument)]);
  const id = typeof game === 'string' ? game : null;
  return (
    <Page width="medium">
      <PageHeading title="Verify a record">
        Every finished game has a signed record, which you can download from its page. Choose one here, and
        your browser works out every roll and every score again. A season’s bundle, from its History tab, is
        checked here too.
      </PageHeading>
      <Verifier key={id} game={id} serverKey={signingKey.fingerprint} />
      <Card title="What a game’s valid record proves">
        <div className="grid gap-2 text-sm text-muted">
          <p>
            The draws came from a seed that was sealed before anyone joined, every move was within the rules,
            and nothing but the names has changed since the file was signed.
          </p>
          <p>
            It cannot prove that whoever runs the server never looked at the seed early, that nobody had help,
            or that no ruling has been made since. This page comes from the server too: to depend on it for
            nothing, download the record from its game’s page, and run{' '}
            <code translate="no">spellkeeper verify</code> on it from your own copy of Spellkeeper.
          </p>
        </div>
        <Hashes of={{ 'This server’s fingerprint': signingKey.fingerprint }} />
      </Card>
    </Page>
  );
}
