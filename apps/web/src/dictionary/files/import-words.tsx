'use client';

import { counted } from '@spellkeeper/decider';
import { MOST_SHEET_BYTES } from '@spellkeeper/sheets/limits';
import type { ReactNode } from 'react';
import { command } from '../../graphql/command';
import {
  ImportWordsDocument,
  WordImportPreviewDocument,
  type WordImportFragment,
} from '../../graphql/generated/graphql';
import { request } from '../../graphql/request';
import { Headword } from '../words/word-row';
import { PreviewedFile } from './previewed-file';

function Listing({
  title,
  words,
}: {
  readonly title: string;
  readonly words: WordImportFragment['added'];
}): ReactNode {
  if (words.length === 0) return null;
  return (
    <div>
      <h3 className="mb-1 text-lg">{title}</h3>
      <ul
        tabIndex={0}
        aria-label={title}
        className="max-h-72 divide-y overflow-y-auto rounded-xl border px-3"
      >
        {words.map((word) => (
          <li key={word.word} className="py-1.5">
            <Headword {...word} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function show({ added, defined, unchanged }: WordImportFragment): ReactNode {
  return (
    <>
      <Listing title={`${counted(added.length, 'word')} to add`} words={added} />
      <Listing title={counted(defined.length, 'new definition')} words={defined} />
      {unchanged > 0 && (
        <p className="text-muted">
          {added.length + defined.length === 0 && 'There is nothing to import. '}
          The Dictionary already has {counted(unchanged, 'word')} of the file.
        </p>
      )}
    </>
  );
}

export function ImportWords({ id }: { readonly id: string }): ReactNode {
  return (
    <PreviewedFile<WordImportFragment>
      label="A file of Wizard Words"
      hint="One word a line, or a sheet with the columns Word and Definition. Nothing is ever taken out."
      accept=".txt,.csv,.tsv,.xlsx"
      placeholder={'Glimmerhex, a curse that sparkles\nWandwort'}
      mostBytes={MOST_SHEET_BYTES}
      preview={async (file) => (await request(WordImportPreviewDocument, { id, file })).dictionary?.preview}
      show={show}
      action={({ added, defined }) => (added.length + defined.length > 0 ? 'Import them' : null)}
      perform={async (file) => {
        await command(ImportWordsDocument, { dictionaryId: id, file });
        return 'They are in the Dictionary.';
      }}
    />
  );
}
