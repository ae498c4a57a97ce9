'use client';

import { MOST_SHEET_BYTES } from '@spellkeeper/sheets/limits';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { ImportFileDocument, type ImportDestination } from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { Icon } from '../ui/icon';
import { Segmented } from '../ui/segmented';
import { Loading, Problem } from '../ui/states';
import { count } from '../ui/wording';
import { FileOrPaste, type GivenFile } from './file-or-paste';
import { ImportChanges } from './import-changes';
import { useImportPreview } from './use-import-preview';

interface Props {
  readonly into: 'season' | 'club';
  readonly id: string;
  readonly title: string;
  /** What can be imported here. */
  readonly about: string;
  /** Links to what comes after an import. */
  readonly next: ReactNode;
}

/** Takes a file, shows what it would change, asks what must be asked, and imports it. */
export function Importer({ into, id, title, about, next }: Props): ReactNode {
  const { busy, problem, send, refresh, dismiss } = useCommand();
  const [file, setFile] = useState<GivenFile | null>(null);
  const [answers, setAnswers] = useState<Readonly<Record<string, string>>>({});
  const [imported, setImported] = useState<string | null>(null);
  const asked = useMemo(() => {
    const destination: ImportDestination = into === 'season' ? { seasonId: id } : { clubId: id };
    const given = Object.entries(answers).map(([question, choice]) => ({ question, choice }));
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    return file && { into: destination, file, answers: given, timeZone };
  }, [into, id, file, answers]);
  const { report, waiting, problem: unreadable } = useImportPreview(asked);

  function choose(chosen: GivenFile | null): void {
    dismiss();
    setFile(chosen);
  }

  async function take(): Promise<void> {
    const done = asked && (await send(ImportFileDocument, asked));
    if (!done) return;
    setImported(done.summary);
    setFile(null);
    setAnswers({});
    refresh();
  }

  if (imported) {
    return (
      <Imported summary={imported}>
        {next}
        <Button onClick={() => setImported(null)}>Import another file</Button>
      </Imported>
    );
  }
  const questions = report?.questions ?? [];
  const open = questions.filter(
    (question) => !question.choices.some(({ id }) => id === answers[question.id]),
  );
  return (
    <>
      <Card title={title}>
        <p className="mb-4 max-w-prose text-muted">{about} You see what will change before anything does.</p>
        <FileOrPaste
          label="Spreadsheet"
          hint="An .xlsx, CSV or TSV file."
          accept=".xlsx,.csv,.tsv,.txt"
          placeholder={'Owls, Ada Fenn, Bram Holt\nMages, Cleo Marsh, Dev Rao'}
          mostBytes={MOST_SHEET_BYTES}
          onChange={choose}
        />
        <div role="status" className="mt-3 empty:sr-only">
          {report && `It has ${report.found}.`}
          {report?.changesNothing &&
            report.isReady &&
            ' All of that is here already, so there is nothing to import.'}
        </div>
        {!report && waiting && <Loading>Reading it…</Loading>}
        {!report && <Problem className="mt-3">{unreadable}</Problem>}
      </Card>
      {questions.length > 0 && (
        <Card title={`${count(questions.length, 'thing')} to check`}>
          <div className="grid grid-cols-1 gap-4">
            {questions.map((question) => (
              <Segmented
                key={question.id}
                framed
                label={question.text}
                options={question.choices.map(({ id, label }) => ({ value: id, label }))}
                value={answers[question.id] ?? ''}
                onChange={(choice) => setAnswers({ ...answers, [question.id]: choice })}
              />
            ))}
          </div>
        </Card>
      )}
      {report && unreadable && <Problem>{unreadable}</Problem>}
      {report && !unreadable && (report.sections.length > 0 || report.notes.length > 0) && (
        <Card title={report.changesNothing ? 'How it was read' : 'What will change'}>
          <div aria-busy={waiting} className="grid grid-cols-1 gap-4">
            <ImportChanges report={report} />
            <Problem>{problem}</Problem>
            {open.length > 0 && (
              <p className="font-semibold">
                Answer {count(open.length, 'question')} above, and then you can import it.
              </p>
            )}
            {!report.changesNothing && (
              <Button
                variant="primary"
                size="large"
                disabled={waiting || !report.isReady}
                busy={busy}
                onClick={take}
              >
                {report.summary === 'nothing' ? 'Import it' : `Import ${report.summary}`}
              </Button>
            )}
          </div>
        </Card>
      )}
    </>
  );
}

/** It takes the place of a long page, so it takes the focus too. */
function Imported({
  summary,
  children,
}: {
  readonly summary: string;
  readonly children: ReactNode;
}): ReactNode {
  const said = useRef<HTMLParagraphElement>(null);
  useEffect(() => said.current?.focus(), []);
  return (
    <Card title="Imported">
      <p ref={said} tabIndex={-1} className="mb-4 font-semibold text-good outline-none">
        <Icon name="tick" />{' '}
        {summary === 'nothing' ? 'The file is in.' : `That is ${summary} added or changed.`}
      </p>
      <div className="flex flex-wrap gap-2">{children}</div>
    </Card>
  );
}
