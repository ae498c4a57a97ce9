'use client';

import { counted } from '@spellkeeper/decider';
import type { ReactNode } from 'react';
import { ConfirmedAction } from '../../forms/confirmed-action';
import { command } from '../../graphql/command';
import {
  BaseImportPreviewDocument,
  ChooseBaseDictionaryDocument,
  ImportBaseDictionaryDocument,
  type BaseImportFragment,
  type DictionaryFrameFragment,
} from '../../graphql/generated/graphql';
import { request } from '../../graphql/request';
import { Disclosure } from '../../ui/disclosure';
import { Field } from '../../ui/field';
import { useMyDictionaries } from '../use-my-dictionaries';
import { PreviewedFile } from './previewed-file';

function show({ size, repeats, sample, leftOut }: BaseImportFragment): ReactNode {
  return (
    <>
      <h3 className="text-lg">{counted(size, 'word')}</h3>
      <p className="text-sm text-muted">
        Such as {sample.join(', ')}.
        {repeats > 0 &&
          ` Another ${counted(repeats, 'line')} spelt one of them again, once accents were dropped.`}
      </p>
      {leftOut.map(({ reason, count, examples }) => (
        <Disclosure
          key={reason}
          title={`${counted(count, 'line')} left out`}
          summary={`${count === 1 ? 'It' : 'Each'} ${reason}.`}
        >
          <ul className="text-sm">
            {examples.map(({ line, text }) => (
              <li key={line}>
                <span className="text-muted">Line {line.toLocaleString('en-GB')}:</span> <bdi>{text}</bdi>
              </li>
            ))}
            {count > examples.length && (
              <li className="text-muted">and {counted(count - examples.length, 'other')}</li>
            )}
          </ul>
        </Disclosure>
      ))}
      <Field label="Name of the list" hint="Such as Français." name="name" required maxLength={60} />
    </>
  );
}

export function ChangeBase({ id, base }: Pick<DictionaryFrameFragment, 'id' | 'base'>): ReactNode {
  const others = (useMyDictionaries() ?? []).flatMap((other) =>
    other.base && other.id !== id && other.base.hash !== base?.hash
      ? { from: other.id, name: `${other.base.name}, from ${other.name}` }
      : [],
  );
  const atHand = [...others, ...(base ? [{ from: null, name: 'English' }] : [])];
  return (
    <div className="mt-4 grid grid-cols-1 gap-4 border-t pt-4">
      {atHand.length > 0 && (
        <div className="flex flex-wrap gap-2">
          {atHand.map(({ from, name }) => (
            <ConfirmedAction
              key={from}
              size="small"
              label={`Use ${name}`}
              question={`Use ${name}?`}
              action="Use it"
              perform={() => command(ChooseBaseDictionaryDocument, { dictionaryId: id, from })}
            >
              It takes the place of {base?.name ?? 'English'} in new games. Your own words stay.
            </ConfirmedAction>
          ))}
        </div>
      )}
      <PreviewedFile<BaseImportFragment>
        label="A word list in your language"
        hint="Plain text, one word a line. Accents are dropped, so that É is E, Ø is O and ß is SS."
        accept=".txt,.csv,.dic"
        preview={async (file) => (await request(BaseImportPreviewDocument, { id, file })).dictionary?.preview}
        show={show}
        action={() => `Use it in place of ${base?.name ?? 'English'}`}
        perform={async (file, typed) => {
          await command(ImportBaseDictionaryDocument, { dictionaryId: id, name: typed('name'), file });
          return 'New games will use it.';
        }}
      />
    </div>
  );
}
