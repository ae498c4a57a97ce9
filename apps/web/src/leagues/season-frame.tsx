import type { ReactNode } from 'react';
import { leaguePath, seasonPath, standingsPath } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { SeasonFrameFragment } from '../graphql/generated/graphql';
import { TakeOver } from '../leaving/take-over';
import { CrestedHeading } from '../teams/crested-heading';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';
import { Empty } from '../ui/states';
import { Tabs } from '../ui/tabs';
import { FollowSeason } from './follow-season';
import { LeagueMarks } from './league-rows';
import { seasonProgress } from './league-wording';
import { partQuery } from './season-part';

const TABS = [
  ['', 'Table'],
  ['/fixtures', 'Fixtures'],
  ['/calendar', 'Calendar'],
  ['/crosstable', 'Crosstable'],
  ['/places', 'Places'],
  ['/clubs', 'Clubs'],
  ['/rota', 'Rota'],
  ['/history', 'History'],
] as const;

interface Props {
  readonly season: SeasonFrameFragment;
  /** The one that the page shows, which its tabs keep to. */
  readonly division?: number;
  /** The id of the only fixture that the page shows. */
  readonly fixture?: string;
  readonly children: ReactNode;
}

/** The heading and tabs of a season's pages, which it also keeps live. */
export function SeasonFrame({ season, division, fixture, children }: Props): ReactNode {
  const { league } = season;
  const path = seasonPath(season);
  const tabs = TABS.map(([page, label]) => ({
    href: path + page + partQuery({ division }),
    label: page === '/clubs' && season.settings.individual ? 'Records' : label,
    exact: page === '',
  }));
  return (
    <Page className="max-sm:gap-4 max-sm:pt-4">
      <FollowSeason id={season.id} position={season.position} fixture={fixture} />
      <div className="grid grid-cols-1 gap-4">
        <CrestedHeading
          name={league.name}
          eyebrow={
            <>
              {season.name} · {seasonProgress(season)} <LeagueMarks league={league} />
            </>
          }
        />
        <div className="max-sm:-mx-3 max-sm:[&_a]:flex-auto max-sm:[&_a]:px-1 max-sm:[&_a]:text-center max-sm:[&_nav]:flex-wrap">
          <Tabs
            label="Season"
            tabs={
              league.viewerCanOrganise ? [{ href: `${path}/organise`, label: 'Organise' }, ...tabs] : tabs
            }
          />
        </div>
      </div>
      {league.viewerCanTakeOver && <TakeOver kind="league" id={league.id} />}
      {children}
      <SeasonFoot season={season} division={division} />
    </Page>
  );
}

function SeasonFoot({
  season: { league, number, viewerHasContacts },
  division,
}: Omit<Props, 'children'>): ReactNode {
  const others = Array.from({ length: league.currentSeason.number }, (_, index) => index + 1).filter(
    (other) => other !== number,
  );
  return (
    <p className="flex flex-wrap gap-x-5 gap-y-2 text-sm text-muted">
      <span className="min-w-0">Organised by {league.organiser.name}</span>
      <LazyLink
        className="link"
        href={`${seasonPath({ league, number })}/projector${partQuery({ division })}`}
      >
        Projector view
      </LazyLink>
      <LazyLink className="link" href={standingsPath(leaguePath(league))}>
        Hall of fame
      </LazyLink>
      <LazyLink className="link" href={`${leaguePath(league)}/dictionary`}>
        Dictionary
      </LazyLink>
      {viewerHasContacts && (
        <LazyLink className="link" href={`${seasonPath({ league, number })}/contacts`}>
          Captains’ contacts
        </LazyLink>
      )}
      <LazyLink className="link" href="/rules/leagues">
        How leagues work
      </LazyLink>
      {others.toReversed().map((other) => (
        <LazyLink key={other} className="link" href={seasonPath({ league, number: other })}>
          Season {other}
        </LazyLink>
      ))}
    </p>
  );
}

/** Stands in for whatever a season has only once it has started. */
export function NotStarted({ season, children }: Props): ReactNode {
  const { league } = season;
  const action = league.viewerCanOrganise && (
    <ButtonLink href={`${seasonPath(season)}/organise`} variant="primary">
      Set the season up
    </ButtonLink>
  );
  return (
    <Empty title="The season has not started" action={action}>
      {children} It will appear here by itself when {league.organiser.name} starts the season.
    </Empty>
  );
}
