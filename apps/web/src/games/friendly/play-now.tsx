'use client';

import type { ReactNode } from 'react';
import type { FriendlyInput } from '../../graphql/generated/graphql';
import { Button } from '../../ui/button';
import type { ButtonLook } from '../../ui/button-style';
import { Problem } from '../../ui/states';
import type { GameName } from '../game-facts';
import { useNewFriendly } from './use-new-friendly';

/** The fewest hands in which a Cobra tally can come to five. */
export const SHORT_GAME = 5;

const QUICK_GAMES: Record<GameName, FriendlyInput> = {
  wxyzaerds: { people: 1, bots: 1, wxyzaerds: { hands: SHORT_GAME } },
  wordplay: { people: 1, bots: 2, wordplay: { turnsAsModerator: 1 } },
};

const INVITATIONS: Record<GameName, string> = {
  wxyzaerds: 'Play now against a bot',
  wordplay: 'Play Wordplay with two bots',
};

/** One click to a short game against bots, with no sign-up. */
export function PlayNow({
  rules = 'wxyzaerds',
  children = INVITATIONS[rules],
  ...look
}: ButtonLook & { readonly rules?: GameName; readonly children?: ReactNode }): ReactNode {
  const { busy, problem, create } = useNewFriendly();
  return (
    <>
      <Button variant="primary" size="large" {...look} busy={busy} onClick={() => create(QUICK_GAMES[rules])}>
        {children}
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}
