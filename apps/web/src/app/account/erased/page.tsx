import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DeadEnd } from '../../../frame/dead-end';
import { ButtonLink } from '../../../ui/button';

export const metadata: Metadata = { title: 'Account erased', robots: { index: false } };

export default function ErasedPage(): ReactNode {
  return (
    <DeadEnd
      word="BYE"
      title="Your account has been erased"
      advice="Thank you for playing. You are welcome to sign up again, and start afresh."
    >
      <ButtonLink href="/">Go to the home page</ButtonLink>
    </DeadEnd>
  );
}
