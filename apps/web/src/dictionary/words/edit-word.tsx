'use client';

import { useState, type ReactNode } from 'react';
import { command } from '../../graphql/command';
import {
  AcceptWordDocument,
  DefineWordDocument,
  RemoveWordDocument,
  type DictionaryWordFragment,
} from '../../graphql/generated/graphql';
import { Button } from '../../ui/button';
import { WordDialog } from './word-dialog';
import type { Meaning } from './word-fields';

interface Props {
  readonly dictionaryId: string;
  readonly entry: DictionaryWordFragment;
}

export function EditWord({ dictionaryId, entry }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const which = { dictionaryId, word: entry.word };

  async function save({ as, definition }: Meaning, redefined: boolean): Promise<void> {
    if (redefined) await command(DefineWordDocument, { ...which, definition });
    if (as !== entry.as) await command(AcceptWordDocument, { ...which, as });
  }

  return (
    <>
      <Button size="small" aria-label={`Edit ${entry.word}`} onClick={() => setOpen(true)}>
        Edit
      </Button>
      {open && (
        <WordDialog
          title={entry.word}
          word={entry}
          action="Save"
          save={save}
          remove={entry.isStarter ? undefined : () => command(RemoveWordDocument, which)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
