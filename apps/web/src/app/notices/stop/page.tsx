import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { searched, type Search } from '../../../frame/addresses';
import { DeadEnd } from '../../../frame/dead-end';
import { StopEmailPageDocument } from '../../../graphql/generated/graphql';
import { query } from '../../../graphql/server';
import { StopEmail } from '../../../notices/delivery-choice';
import { ButtonLink } from '../../../ui/button';
import { Page, PageHeading } from '../../../ui/page';

export const metadata: Metadata = { title: 'Stop e-mails', robots: { index: false } };

export default async function StopEmailPage({
  searchParams,
}: {
  readonly searchParams: Search;
}): Promise<ReactNode> {
  const token = (await searched(searchParams, 'token')) ?? '';
  const { noticeSetting: setting } = await query(StopEmailPageDocument, { token });
  const settings = <ButtonLink href="/notices/settings">All notice settings</ButtonLink>;
  if (!setting) {
    return (
      <DeadEnd
        word="TORN"
        title="That link is not whole"
        advice="Copy all of it from the e-mail, or sign in and change your settings."
      >
        {settings}
      </DeadEnd>
    );
  }
  const isOn = setting.delivery === 'SITE_AND_EMAIL';
  return (
    <Page width="narrow">
      <div aria-live="polite">
        <PageHeading title={isOn ? 'Stop these e-mails?' : 'These e-mails have stopped'}>
          {isOn ? 'You are' : 'You are no longer'} e-mailed about “{setting.label}”. Other kinds of notice
          stay as they are.
        </PageHeading>
      </div>
      <div className="flex flex-wrap gap-2">
        {isOn && <StopEmail token={token} />}
        {settings}
      </div>
    </Page>
  );
}
