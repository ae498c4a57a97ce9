'use client';

import { spell } from '@spellkeeper/lexicon';
import { useState, type ReactNode } from 'react';
import { Done } from '../../forms/done';
import { Form } from '../../forms/form';
import { AcceptWordDocument, ProposeWordDocument } from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Field } from '../../ui/field';
import { Problem } from '../../ui/states';
import { MeaningFields, type Meaning } from './word-fields';

const BLANK: Meaning = { as: 'WIZARD_WORD', definition: '' };

interface Props {
  readonly id: string;
  /** Whoever must accept it. Null if that is the viewer. */
  readonly keeper: string | null;
}

export function NewWord({ id, keeper }: Props): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const [word, setWord] = useState('');
  const [meaning, setMeaning] = useState(BLANK);
  const [done, setDone] = useState<string | null>(null);

  async function submit(): Promise<void> {
    setDone(null);
    const variables = { dictionaryId: id, word, ...meaning };
    if (!(await (keeper ? send(ProposeWordDocument, variables) : send(AcceptWordDocument, variables))))
      return;
    setDone(`${spell(word.trim()) ?? word} ${keeper ? `is waiting for ${keeper}` : 'is in the Dictionary'}.`);
    setMeaning(BLANK);
    setWord('');
    refresh();
  }

  return (
    <Card title={keeper ? 'Propose a word' : 'Add a word'}>
      <Form onSubmit={submit}>
        <Field
          label="New word"
          hint="Invented words are welcome. Accents are dropped, as on the dice."
          value={word}
          onChange={({ target }) => setWord(target.value)}
          required
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
        />
        <MeaningFields value={meaning} onChange={setMeaning} />
        <Problem>{problem}</Problem>
        <Button type="submit" variant="primary" busy={busy} className="justify-self-start">
          {keeper ? 'Propose it' : 'Add it'}
        </Button>
        <Done>{done}</Done>
      </Form>
    </Card>
  );
}
