'use client';

import { useState, type ReactNode } from 'react';
import { Form } from '../../forms/form';
import { LetterFields } from '../../games/letter-fields';
import { DiceSetFields } from '../../games/wxyzaerds/options/dice-set-fields';
import { SaveSetDocument, type SetKind } from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Problem } from '../../ui/states';
import type { SetOf } from './saved-sets';

interface Props {
  readonly dictionaryId: string;
  /** A new set has no name yet. */
  readonly start: SetOf<SetKind>;
  /** The names of the other sets of its kind. */
  readonly taken: readonly string[];
  readonly onClose: () => void;
}

export function SetEditor({ dictionaryId, start, taken, onClose }: Props): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const [set, setSet] = useState(start);
  const replaced = taken.find((name) => name.toLowerCase() === set.name.trim().toLowerCase());

  async function save(): Promise<void> {
    if (!(await send(SaveSetDocument, { dictionaryId, ...set }))) return;
    refresh();
    onClose();
  }

  return (
    <Form className="mt-3 grid grid-cols-1 gap-4" onSubmit={save}>
      <Field
        label="Name of the set"
        hint={start.name && 'Under another name, it is saved as a copy.'}
        required
        autoFocus
        maxLength={60}
        value={set.name}
        onChange={({ target }) => setSet({ ...set, name: target.value })}
      />
      {set.kind === 'DICE' ? (
        <DiceSetFields set={set.contents} onChange={(contents) => setSet({ ...set, contents })} />
      ) : (
        <LetterFields
          on={set.kind === 'TILES' ? 'tiles' : 'dice'}
          legend={set.kind === 'TILES' ? 'Tiles in the set' : 'What each letter is worth'}
          values={set.contents}
          onChange={(contents) => setSet({ ...set, contents })}
        />
      )}
      <Problem>{problem}</Problem>
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" busy={busy}>
          {replaced ? `Save it in place of ${replaced}` : 'Save the set'}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Form>
  );
}
