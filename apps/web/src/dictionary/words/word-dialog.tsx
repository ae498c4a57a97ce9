'use client';

import { useState, type ReactNode } from 'react';
import { Form } from '../../forms/form';
import type { WordKind } from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Problem } from '../../ui/states';
import { MeaningFields, type Meaning } from './word-fields';

interface Props {
  readonly title: string;
  readonly word: { readonly as: WordKind; readonly definition?: string | null; readonly isStarter?: boolean };
  readonly action: string;
  /** `redefined` says whether the definition was changed. */
  readonly save: (meaning: Meaning, redefined: boolean) => Promise<unknown>;
  readonly remove?: () => Promise<unknown>;
  readonly onClose: () => void;
}

/** Settles what a word counts as and means. */
export function WordDialog({ title, word, action, save, remove, onClose }: Props): ReactNode {
  const { busy, problem, run, refresh } = useCommand();
  const before = word.definition ?? '';
  const [meaning, setMeaning] = useState<Meaning>({ as: word.as, definition: before });

  function finish(step: () => Promise<unknown>): void {
    void run(async () => {
      await step();
      refresh();
      onClose();
    });
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => finish(() => save(meaning, meaning.definition.trim() !== before))}>
        <MeaningFields value={meaning} onChange={setMeaning} fixedKind={word.isStarter} />
        <Problem>{problem}</Problem>
        <div className="flex flex-wrap justify-between gap-2">
          <Button type="submit" variant="primary" busy={busy}>
            {action}
          </Button>
          {remove && (
            <Button variant="danger" busy={busy} onClick={() => finish(remove)}>
              Remove the word
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}
