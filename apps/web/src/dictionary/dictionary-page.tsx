import { counted } from '@spellkeeper/decider';
import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import type { Search } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { ClubDictionaryQuery, DictionaryFrameFragment } from '../graphql/generated/graphql';
import { robotsFor } from '../privacy/robots';
import { ButtonLink } from '../ui/button';
import { Page, PageHeading } from '../ui/page';
import { Tabs } from '../ui/tabs';
import { FilesView } from './files/files-view';
import { FollowDictionary } from './follow-dictionary';
import { HistoryView } from './history-view';
import { SetsView } from './sets/sets-view';
import { dictionaryPath, ownerPath } from './wording';
import { WordsView } from './words/words-view';

export interface ViewProps {
  readonly dictionary: DictionaryFrameFragment;
  readonly search: Search;
}

const VIEWS = [
  { part: '', label: 'Words', View: WordsView },
  { part: '/history', label: 'History', View: HistoryView },
  { part: '/files', label: 'Files', View: FilesView },
  { part: '/sets', label: 'Dice and tiles', View: SetsView },
];

interface Route {
  readonly params: Promise<{ address: string; view?: string[] }>;
  readonly searchParams: Search;
}

/** The pages of a club's Dictionary or of a league's, given the way to find one by its owner's address. */
export function dictionaryPage(find: (address: string) => Promise<Pick<ClubDictionaryQuery, 'owner'>>): {
  page(route: Route): Promise<ReactNode>;
  metadata(route: Route): Promise<Metadata>;
} {
  const load = cache(async (address: string) => {
    const { owner } = await find(address);
    return owner?.dictionary ? { ...owner, dictionary: owner.dictionary } : notFound();
  });

  return {
    async metadata({ params }) {
      const { dictionary, visibility } = await load((await params).address);
      return { title: `Dictionary of ${dictionary.name}`, ...robotsFor(visibility) };
    },
    async page({ params, searchParams }) {
      const { address, view = [] } = await params;
      const { View } = VIEWS.find(({ part }) => part === ['', ...view].join('/')) ?? notFound();
      const { dictionary } = await load(address);
      const path = dictionaryPath(dictionary);
      return (
        <Page width="medium">
          <FollowDictionary id={dictionary.id} seen={dictionary.changeCount} />
          <Heading dictionary={dictionary} />
          <Tabs label="Dictionary" tabs={VIEWS.map(({ part, label }) => ({ href: path + part, label }))} />
          <View dictionary={dictionary} search={searchParams} />
        </Page>
      );
    },
  };
}

function Heading({ dictionary }: Pick<ViewProps, 'dictionary'>): ReactNode {
  const { id, name, version, ownWordCount, base, league, viewerCanPropose } = dictionary;
  return (
    <PageHeading
      title="The Wxyzaerds Dictionary"
      eyebrow={
        <LazyLink className="link" href={ownerPath(dictionary)}>
          {name}
        </LazyLink>
      }
      actions={viewerCanPropose && <ButtonLink href={`/play?dictionary=${id}`}>Play with it</ButtonLink>}
    >
      {ownWordCount > 0 ? `${counted(ownWordCount, 'word')} of its own, on top of the` : 'So far, the'}{' '}
      starter list and {base?.name ?? 'English'}
      {version > 0 && ` (version ${version})`}.{' '}
      {league ? 'A change counts from the next round to open.' : 'A change counts from the next game.'}
    </PageHeading>
  );
}
