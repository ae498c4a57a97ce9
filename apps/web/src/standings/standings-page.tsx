import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { standingsPath, type Search } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { StandingsScope } from '../graphql/generated/graphql';
import { CrestedHeading } from '../teams/crested-heading';
import { Badge } from '../ui/badge';
import { Page, PageHeading } from '../ui/page';
import { Tabs } from '../ui/tabs';
import { HallOfFame, HonoursView } from './hall-of-fame';
import { KeptFresh } from './kept-fresh';
import { LadderView } from './ladder-view';
import { sliceIn } from './paging';
import { RatingsView } from './ratings-view';
import { HeadToHeadView } from './rivalries';
import { ClubsView, PlayersView, TeamsView } from './table-views';

const VIEWS = {
  ladder: { label: 'Ladder', View: LadderView },
  ratings: { label: 'Ratings', View: RatingsView },
  players: { label: 'Players', View: PlayersView },
  teams: { label: 'Teams', View: TeamsView },
  clubs: { label: 'Clubs', View: ClubsView },
  'head-to-head': { label: 'Head to head', View: HeadToHeadView },
  honours: { label: 'Honours', View: HonoursView },
};

type ViewName = keyof typeof VIEWS;

export interface StandingsRoute {
  readonly params: Promise<{ address: string; view?: string[] }>;
  readonly searchParams: Search;
}

/** Whose standings a page shows. */
interface Owner {
  readonly name: string;
  readonly isSample: boolean;
  /** Its own page. */
  readonly path: string;
  readonly of: StandingsScope;
}

interface Standings {
  /** Null for everyone. */
  readonly owner: Owner | null;
  readonly tabs: readonly ViewName[];
}

/** Null for the hall of fame, which is at the address itself. */
async function viewIn(
  { params }: StandingsRoute,
  tabs: readonly ViewName[],
): Promise<(typeof VIEWS)[ViewName] | null> {
  const wanted = (await params).view?.join('/');
  if (!wanted) return null;
  return VIEWS[[...tabs, 'honours' as const].find((name) => name === wanted) ?? notFound()];
}

/** Makes a page of all-time standings, and its `generateMetadata`. */
export function standingsPage(load: (address: string) => Promise<Standings>): {
  page: (route: StandingsRoute) => Promise<ReactNode>;
  metadata: (route: StandingsRoute) => Promise<Metadata>;
} {
  async function metadata(route: StandingsRoute): Promise<Metadata> {
    const { owner, tabs } = await load((await route.params).address);
    return {
      title: `${(await viewIn(route, tabs))?.label ?? 'Hall of fame'} · ${owner?.name ?? 'Standings'}`,
    };
  }

  async function page(route: StandingsRoute): Promise<ReactNode> {
    const { owner, tabs } = await load((await route.params).address);
    const view = await viewIn(route, tabs);
    const path = standingsPath(owner?.path ?? '');
    const of = owner?.of ?? null;
    return (
      <Page className="max-w-5xl! max-sm:gap-4 max-sm:pt-4">
        <Heading owner={owner} />
        <div className="max-sm:-mx-3 max-sm:[&_a]:px-2 max-sm:[&_nav]:flex-wrap">
          <Tabs
            label="Standings"
            tabs={[
              { href: path, label: 'Hall of fame' },
              ...tabs.map((name) => ({ href: `${path}/${name}`, label: VIEWS[name].label })),
            ]}
          />
        </div>
        <KeptFresh>
          {view ? (
            <view.View of={of} slice={await sliceIn(route.searchParams)} />
          ) : (
            <HallOfFame of={of} path={path} />
          )}
        </KeptFresh>
      </Page>
    );
  }

  return { page, metadata };
}

function Heading({ owner }: Pick<Standings, 'owner'>): ReactNode {
  if (!owner) {
    return (
      <PageHeading title="Standings">
        Every league and every rated friendly here. A sample league keeps its own.
      </PageHeading>
    );
  }
  return (
    <CrestedHeading
      name={owner.name}
      eyebrow={<>All-time standings {owner.isSample && <Badge tone="gold">Sample</Badge>}</>}
    >
      <LazyLink href={owner.path} className="link">
        Back to the {Object.keys(owner.of)}
      </LazyLink>
    </CrestedHeading>
  );
}
