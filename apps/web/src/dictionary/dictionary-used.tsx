'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { LazyLink } from '../frame/lazy-link';
import { wordListPath } from '../games/fetch-word-list';
import { DictionaryUsedDocument, type DictionaryUsedQuery } from '../graphql/generated/graphql';
import { request } from '../graphql/request';
import { Disclosure } from '../ui/disclosure';
import { dictionaryPath } from './wording';

const LISTS: Readonly<Record<string, string>> = {
  wizardWords: 'Wizard Words',
  addedWords: 'Added words',
  dictionary: 'Base dictionary',
};

interface Props {
  readonly game: string;
  /** The hash of each pinned list, by its name. */
  readonly wordLists: Readonly<Record<string, string>>;
}

/** For a game that pinned a club's or league's Dictionary. */
export function DictionaryUsed({ game, wordLists }: Props): ReactNode {
  const [answer, setAnswer] = useState<DictionaryUsedQuery | null>(null);
  useEffect(() => {
    // Without an answer, the lists are still there to be had.
    request(DictionaryUsedDocument, { id: game }).then(setAnswer, () => setAnswer(null));
  }, [game]);
  const used = answer?.game?.dictionaryUsed;

  return (
    <Disclosure
      title="Dictionary"
      summary={used ? `${used.dictionary.name}, version ${used.version}` : 'A club’s or league’s own'}
    >
      <p className="text-sm text-muted">
        This game keeps the words that it began with. A claim that is accepted here is proposed to{' '}
        {used ? (
          <LazyLink className="link" href={dictionaryPath(used.dictionary)}>
            the Dictionary
          </LazyLink>
        ) : (
          'the Dictionary'
        )}
        , for games to come. Its lists, as text:
      </p>
      <p className="mt-2 flex flex-wrap gap-x-4 gap-y-2 text-sm">
        {Object.entries(wordLists).map(([name, hash]) => (
          <a key={name} className="link" href={wordListPath(hash, { game })} download={`${LISTS[name]}.txt`}>
            {LISTS[name]}
          </a>
        ))}
      </p>
    </Disclosure>
  );
}
