import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../ui/button';
import { Page, PageHeading } from '../../../ui/page';

export const metadata: Metadata = { title: 'Account erased', robots: { index: false } };

export default function ErasedPage(): ReactNode {
  return (
    <Page width="medium">
      <PageHeading title="Your account has been erased">
        Thank you for playing. You are welcome to sign up again, and start afresh.
      </PageHeading>
      <div>
        <ButtonLink href="/">Go to the home page</ButtonLink>
      </div>
    </Page>
  );
}
