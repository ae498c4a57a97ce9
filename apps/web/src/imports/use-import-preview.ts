import { useEffect, useState } from 'react';
import {
  ImportPreviewDocument,
  type ImportPreviewQueryVariables,
  type ImportReportFragment,
} from '../graphql/generated/graphql';
import { Failure, request } from '../graphql/request';

/** Long enough for someone who is typing, or answering one question after another. */
const PAUSE_MS = 350;

export interface ImportPreview {
  /** The latest for this file. It stays through a refusal, so that an answer that led to one can be changed. */
  readonly report: ImportReportFragment | null;
  readonly problem: string | null;
  readonly waiting: boolean;
}

interface Seen extends Omit<ImportPreview, 'waiting'> {
  readonly asked: ImportPreviewQueryVariables;
}

async function ask(asked: ImportPreviewQueryVariables): Promise<ImportReportFragment | string> {
  try {
    const { importPreview } = await request(ImportPreviewDocument, asked);
    return importPreview.__typename === 'Refusal' ? importPreview.message : importPreview;
  } catch (error) {
    if (error instanceof Failure) return error.message;
    throw error;
  }
}

/** Asks again whenever `asked` is another object. */
export function useImportPreview(asked: ImportPreviewQueryVariables | null): ImportPreview {
  const [seen, setSeen] = useState<Seen | null>(null);
  useEffect(() => {
    if (!asked) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await ask(asked);
      if (!wanted) return;
      setSeen((last) =>
        typeof answer === 'string'
          ? { asked, problem: answer, report: last?.asked.file === asked.file ? last.report : null }
          : { asked, problem: null, report: answer },
      );
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);

  const isCurrent = seen?.asked === asked;
  return {
    report: seen && seen.asked.file === asked?.file ? seen.report : null,
    problem: seen && isCurrent ? seen.problem : null,
    waiting: asked !== null && !isCurrent,
  };
}
