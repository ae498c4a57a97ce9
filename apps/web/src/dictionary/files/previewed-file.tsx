'use client';

import { useState, type ComponentProps, type ReactNode } from 'react';
import { Done } from '../../forms/done';
import { Form } from '../../forms/form';
import { Failure } from '../../graphql/request';
import { useCommand } from '../../graphql/use-command';
import { FileOrPaste, type GivenFile } from '../../imports/file-or-paste';
import { Button } from '../../ui/button';
import { Loading, Problem } from '../../ui/states';

interface Refusal {
  readonly __typename: 'Refusal';
  readonly message: string;
}

interface Props<Preview> extends Omit<ComponentProps<typeof FileOrPaste>, 'onChange'> {
  readonly preview: (file: GivenFile) => Promise<Preview | Refusal | undefined>;
  readonly show: (preview: Preview) => ReactNode;
  /** The words on the button that goes ahead, or null if there is nothing to do. */
  readonly action: (preview: Preview) => string | null;
  /** Gives a sentence that says what was done. */
  readonly perform: (file: GivenFile, typed: (name: string) => string) => Promise<string>;
}

function isRefusal(answer: object): answer is Refusal {
  return '__typename' in answer && answer.__typename === 'Refusal';
}

/** Takes a file, shows what would come of it, and only then offers to go ahead. */
export function PreviewedFile<Preview extends object>(props: Props<Preview>): ReactNode {
  const { preview, show, action, perform, ...field } = props;
  const { busy, problem, run, refresh, dismiss } = useCommand();
  const [file, setFile] = useState<GivenFile | null>(null);
  const [read, setRead] = useState<{ file: GivenFile; preview: Preview } | null>(null);
  const [done, setDone] = useState<{ sentence: string | null; imports: number }>({
    sentence: null,
    imports: 0,
  });
  const shown = read?.file === file ? read?.preview : undefined;
  const words = shown ? action(shown) : 'Check it';

  function choose(given: GivenFile | null): void {
    setFile(given);
    setDone({ ...done, sentence: null });
    dismiss();
  }

  async function check(given: GivenFile): Promise<void> {
    const answer = await preview(given);
    if (!answer) throw new Failure('This Dictionary is no longer open to you.');
    if (isRefusal(answer)) throw new Failure(answer.message);
    setRead({ file: given, preview: answer });
  }

  async function goAhead(given: GivenFile, typed: (name: string) => string): Promise<void> {
    setDone({ sentence: await perform(given, typed), imports: done.imports + 1 });
    setFile(null);
    refresh();
  }

  return (
    <Form
      className="grid grid-cols-1 gap-4"
      onSubmit={(typed) => file && run(() => (shown ? goAhead(file, typed) : check(file)))}
    >
      <FileOrPaste key={done.imports} {...field} onChange={choose} />
      <div aria-live="polite" className="grid grid-cols-1 gap-3 empty:sr-only">
        {shown && show(shown)}
      </div>
      {busy && file && <Loading>Reading it. A long list takes a few seconds.</Loading>}
      <Problem>{problem}</Problem>
      {words && (
        <Button
          type="submit"
          variant={shown ? 'primary' : undefined}
          busy={busy}
          disabled={!file}
          className="justify-self-start"
        >
          {words}
        </Button>
      )}
      <Done>{done.sentence}</Done>
    </Form>
  );
}
