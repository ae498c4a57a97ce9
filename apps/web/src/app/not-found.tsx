import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DeadEnd } from '../frame/dead-end';
import { ButtonLink } from '../ui/button';

export const metadata: Metadata = { title: 'No such page' };

export default function NotFound(): ReactNode {
  return (
    <DeadEnd
      word="LOST"
      title="There is no such page"
      advice="If someone sent you this link, check that you have all of it. If it leads to a club or league for members only, sign in as a member."
    >
      <ButtonLink href="/" variant="primary">
        Go to the home page
      </ButtonLink>
      <ButtonLink href="/play">Start a game</ButtonLink>
    </DeadEnd>
  );
}
