import type { ReactNode } from 'react';
import { seasonPath, type SeasonAddress } from '../frame/addresses';
import { LazyLink } from '../frame/lazy-link';
import type { AnnouncementFragment, LatestAnnouncementsFragment } from '../graphql/generated/graphql';
import { Card } from '../ui/card';
import { LocalTime } from '../ui/local-time';

function announcementsPath(season: SeasonAddress): string {
  return `${seasonPath(season)}/announcements`;
}

interface Props {
  readonly announcement: AnnouncementFragment;
  readonly isShort?: boolean;
  readonly children?: ReactNode;
}

export function Announcement({
  announcement: { number, text, author, at },
  isShort,
  children,
}: Props): ReactNode {
  return (
    <article id={`announcement-${number}`} className="grid gap-1 wrap-anywhere">
      <p className={`whitespace-pre-line wrap-anywhere ${isShort ? 'line-clamp-4' : ''}`}>
        {text ?? 'These words have been erased.'}
      </p>
      <div className="flex flex-wrap items-center justify-between gap-x-4 text-sm text-muted">
        <span className="min-w-0">
          {author.name}, <LocalTime at={at} />
        </span>
        {children}
      </div>
    </article>
  );
}

/** For the top of a season's page. */
export function LatestAnnouncement({
  season,
}: {
  readonly season: SeasonAddress & LatestAnnouncementsFragment;
}): ReactNode {
  const [latest] = season.latestAnnouncements.nodes;
  if (!latest) return null;
  return (
    <Card className="border-gold">
      <h2 className="eyebrow mb-1.5 font-sans">Announcement</h2>
      <Announcement announcement={latest} isShort>
        <LazyLink href={announcementsPath(season)} className="link">
          All announcements
        </LazyLink>
      </Announcement>
    </Card>
  );
}
