'use client';

import { useState, type ReactNode } from 'react';
import { ConfirmedAction } from '../../forms/confirmed-action';
import { command } from '../../graphql/command';
import {
  AcceptWordDocument,
  DeclineWordDocument,
  DefineWordDocument,
  type WordProposalFragment,
} from '../../graphql/generated/graphql';
import { Button } from '../../ui/button';
import { WordDialog } from './word-dialog';
import type { Meaning } from './word-fields';

interface Props {
  readonly dictionaryId: string;
  readonly proposal: WordProposalFragment;
}

export function AnswerProposal({ dictionaryId, proposal }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const { word } = proposal;
  const which = { dictionaryId, word };

  /** An untouched definition is left out, so that it stays its proposer's own writing. */
  async function accept({ as, definition }: Meaning, redefined: boolean): Promise<void> {
    await command(AcceptWordDocument, { ...which, as, definition: redefined ? definition : null });
    if (redefined && definition.trim() === '') await command(DefineWordDocument, which);
  }

  return (
    <div className="flex gap-2">
      <Button size="small" variant="primary" onClick={() => setOpen(true)}>
        Accept<span className="sr-only"> {word}</span>
      </Button>
      <ConfirmedAction
        size="small"
        label={
          <>
            Decline<span className="sr-only"> {word}</span>
          </>
        }
        question={`Decline ${word}?`}
        action="Decline it"
        perform={() => command(DeclineWordDocument, which)}
      >
        It stays out of the Dictionary, and can be proposed again. Any points that it has scored stand.
      </ConfirmedAction>
      {open && (
        <WordDialog
          title={`Accept ${word}`}
          word={proposal}
          action="Accept it"
          save={accept}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
