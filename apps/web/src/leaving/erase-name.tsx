'use client';

import type { ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { command } from '../graphql/command';
import { EraseEntrantDocument, EraseNameDocument } from '../graphql/generated/graphql';

interface Props {
  /** An entrant is a team of one that its person never joined. */
  readonly kind: 'player' | 'entrant';
  readonly of: { readonly id: string; readonly name: string };
}

/** For whoever answers for someone with no account, when that person asks to be forgotten. */
export function EraseName({ kind, of: { id, name } }: Props): ReactNode {
  return (
    <ConfirmedAction
      label="Erase this name"
      size="small"
      question={`Erase ${name}?`}
      action="Erase for good"
      danger
      destination={`/${kind === 'player' ? 'players' : 'teams'}/${id}`}
      perform={() =>
        kind === 'player'
          ? command(EraseNameDocument, { playerId: id })
          : command(EraseEntrantDocument, { teamId: id })
      }
    >
      The name goes from the whole site, and from every roster. Their results stay, under a name such as
      “Former player 3”. This cannot be undone.
    </ConfirmedAction>
  );
}
