'use client';

import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import type { ButtonLook } from '../../ui/button-style';
import { Problem } from '../../ui/states';
import { useNewFriendly } from './use-new-friendly';

/** The fewest hands in which a Cobra tally can come to five. */
export const SHORT_GAME = 5;

/** One click to a short game against a bot, with no sign-up. */
export function PlayNow({
  children = 'Play now against a bot',
  ...look
}: ButtonLook & { readonly children?: ReactNode }): ReactNode {
  const { busy, problem, create } = useNewFriendly();
  return (
    <>
      <Button
        variant="primary"
        size="large"
        {...look}
        busy={busy}
        onClick={() => create({ people: 1, bots: 1, wxyzaerds: { hands: SHORT_GAME } })}
      >
        {children}
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}
