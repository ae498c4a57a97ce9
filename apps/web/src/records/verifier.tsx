'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { Failure } from '../graphql/request';
import { Card } from '../ui/card';
import { Disclosure } from '../ui/disclosure';
import { Field, FileField } from '../ui/field';
import { Loading, Problem } from '../ui/states';
import type { Expectations, Finding } from './check-file';
import { fetchRecord } from './fetch-record';
import { FindingCard } from './finding-card';

interface Props {
  /** A game of this server's to begin with. */
  readonly game: string | null;
  readonly serverKey: string;
}

interface Question extends Expectations {
  /** A file, or the id of a game to fetch one for. */
  readonly source: File | string | null;
}

type Answer = { readonly question: Question } & (
  { readonly finding: Finding } | { readonly problem: string }
);

async function answerTo(question: Question, source: File | string): Promise<Answer> {
  try {
    // Both games' rules and the signature's mathematics are loaded only by someone who has a file to check.
    const [{ checkFile }, file] = await Promise.all([
      import('./check-file'),
      typeof source === 'string' ? fetchRecord(source) : source,
    ]);
    return { question, finding: await checkFile(file, question) };
  } catch (error) {
    return {
      question,
      problem:
        error instanceof Failure
          ? error.message
          : 'That could not be checked. Reload, and choose the file again.',
    };
  }
}

export function Verifier({ game, serverKey }: Props): ReactNode {
  const [question, setQuestion] = useState<Question>({
    source: game,
    signer: '',
    wordLists: [],
    bundle: null,
  });
  const [answer, setAnswer] = useState<Answer | null>(null);
  const ask = (change: Partial<Question>): void => setQuestion((before) => ({ ...before, ...change }));

  useEffect(() => {
    let wanted = true;
    if (question.source) void answerTo(question, question.source).then((found) => wanted && setAnswer(found));
    return () => {
      wanted = false;
    };
  }, [question]);

  const current = answer?.question === question ? answer : null;
  return (
    <>
      <Card className="grid gap-3">
        <FileField
          label="Record file"
          hint="It is checked in this browser, and is not uploaded."
          accept=".json,application/json"
          onChange={({ target }) => ask({ source: target.files?.[0] ?? null })}
        />
        <Disclosure
          title="More to check it against"
          summary="The season’s bundle, a signer’s fingerprint, or a league’s own word lists"
        >
          <div className="grid gap-3">
            <FileField
              label="The season’s bundle"
              hint="From the season’s History tab. It shows whether the table counts this very game."
              accept=".json,application/json"
              onChange={({ target }) => ask({ bundle: target.files?.[0] ?? null })}
            />
            <Field
              label="Expected fingerprint"
              hint="For a record from another server: copy it from that server’s own page."
              spellCheck={false}
              autoComplete="off"
              onChange={({ target }) => ask({ signer: target.value })}
            />
            <FileField
              label="Word lists"
              hint="Text files of one word a line."
              multiple
              onChange={({ target }) => ask({ wordLists: [...(target.files ?? [])] })}
            />
          </div>
        </Disclosure>
      </Card>
      <div aria-live="polite" className="empty:hidden">
        {question.source && !current && <Loading>Working it all out again…</Loading>}
        {current && 'problem' in current && <Problem>{current.problem}</Problem>}
        {current && 'finding' in current && <FindingCard finding={current.finding} serverKey={serverKey} />}
      </div>
    </>
  );
}
