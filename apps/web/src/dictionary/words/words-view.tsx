import NextForm from 'next/form';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { DownloadLinks } from '../../downloads/download-links';
import { numberIn, searched } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import { cursorIn } from '../../frame/more-link';
import { DictionaryWordsDocument, type DictionaryWordsQuery } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Field } from '../../ui/field';
import { Empty } from '../../ui/states';
import type { ViewProps } from '../dictionary-page';
import { dictionaryPath, keeperOf } from '../wording';
import { NewWord } from './new-word';
import { Proposals } from './proposals';
import { TheKey } from './the-key';
import { WordRow } from './word-row';

type Status = NonNullable<NonNullable<DictionaryWordsQuery['dictionary']>['lookUp']>;

function verdict({ word, as, isCobraWord }: Status): string {
  if (isCobraWord) return `${word} is a Cobra Word. It always counts, but never as a Wizard Word.`;
  if (as === null) return `${word} does not count as a word here.`;
  return `${word} counts as ${as === 'WORD' ? 'an ordinary word' : 'a Wizard Word'}.`;
}

export async function WordsView({ dictionary, search }: ViewProps): Promise<ReactNode> {
  const text = (await searched(search, 'q'))?.trim() ?? '';
  const asked = numberIn(await searched(search, 'version'));
  if (asked !== null && asked > dictionary.version) notFound();
  const version = asked === dictionary.version ? null : asked;
  const starter = (await searched(search, 'starter')) !== undefined;
  const found = await query(DictionaryWordsDocument, {
    id: dictionary.id,
    search: text,
    searching: text !== '',
    withStarter: starter || text !== '',
    version,
    after: await cursorIn(search),
  });
  const { words, proposals, lookUp, sheetPath } = found.dictionary ?? notFound();
  const path = dictionaryPath(dictionary);
  const link = (parts: Record<string, string>): string =>
    `${path}?${new URLSearchParams({ ...(version !== null && { version: String(version) }), ...parts })}`;
  const isPresent = version === null;

  return (
    <>
      {!isPresent && (
        <Card title={`As it stood at version ${version}`}>
          <div className="flex flex-wrap gap-2">
            <ButtonLink size="small" href={path}>
              See it as it is now
            </ButtonLink>
            <DownloadLinks what={`version ${version}`} path={sheetPath} />
          </div>
        </Card>
      )}
      {isPresent && proposals.length > 0 && <Proposals dictionary={dictionary} proposals={proposals} />}
      <Card
        title="Words"
        action={
          <LazyLink className="link text-sm" href={link(starter || text ? {} : { starter: 'yes' })}>
            {starter || text ? 'Show its own words' : 'Show the starter list too'}
          </LazyLink>
        }
      >
        <NextForm action={path} prefetch={false} scroll={false} role="search" className="mb-3 flex gap-2">
          {!isPresent && <input type="hidden" name="version" value={version} />}
          <Field
            key={text}
            hideLabel
            label="Search words and definitions"
            placeholder="Does a word count?"
            type="search"
            name="q"
            maxLength={100}
            autoCapitalize="none"
            spellCheck={false}
            defaultValue={text}
            className="flex-1"
          />
          <Button type="submit">Search</Button>
        </NextForm>
        <p role="status" className="mb-2 font-semibold empty:sr-only">
          {lookUp && verdict(lookUp)}
        </p>
        {words.nodes.length === 0 && text !== '' && (
          <p className="text-muted">No Wizard Word or definition here has that in it.</p>
        )}
        {words.nodes.length === 0 && text === '' && (
          <Empty title="No words of its own yet">
            A claim that is accepted in a game arrives here, for {keeperOf(dictionary)} to answer.
            {dictionary.viewerCanPropose && isPresent && ' Or make one up below.'}
          </Empty>
        )}
        <ul className="divide-y">
          {words.nodes.map((entry) => (
            <WordRow
              key={entry.word}
              entry={entry}
              editIn={isPresent && dictionary.viewerCanEdit ? dictionary.id : null}
            />
          ))}
        </ul>
        {words.pageInfo.hasNextPage && (
          <ButtonLink
            size="small"
            className="mt-3"
            href={link({
              ...(text && { q: text }),
              ...(starter && { starter: 'yes' }),
              after: `${words.pageInfo.endCursor}`,
            })}
          >
            More words
          </ButtonLink>
        )}
      </Card>
      {isPresent && dictionary.viewerCanPropose && (
        <NewWord id={dictionary.id} keeper={dictionary.viewerCanEdit ? null : keeperOf(dictionary)} />
      )}
      <TheKey />
    </>
  );
}
