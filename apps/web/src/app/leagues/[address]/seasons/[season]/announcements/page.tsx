import type { ReactNode } from 'react';
import { cursorIn, MoreLink } from '../../../../../../frame/more-link';
import { AnnouncementsPageDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { Announcement } from '../../../../../../notices/announcements';
import { Announce, TakeDown } from '../../../../../../notices/announcing';
import { Card } from '../../../../../../ui/card';
import { Empty } from '../../../../../../ui/states';

export const generateMetadata = titled('Announcements');

export default async function AnnouncementsPage(route: SeasonRoute): Promise<ReactNode> {
  const variables = { ...(await seasonKey(route)), after: await cursorIn(route.searchParams) };
  const season = seasonIn(await query(AnnouncementsPageDocument, variables));
  const { id, league, announcements, viewerCanAnnounce } = season;
  return (
    <SeasonFrame season={season}>
      {viewerCanAnnounce && <Announce seasonId={id} />}
      {announcements.nodes.length === 0 ? (
        <Empty title="No announcements">What {league.organiser.name} announces will appear here.</Empty>
      ) : (
        <Card title="Announcements">
          <div className="grid divide-y *:py-3">
            {announcements.nodes.map((announcement) => (
              <Announcement key={announcement.number} announcement={announcement}>
                {viewerCanAnnounce && <TakeDown seasonId={id} number={announcement.number} />}
              </Announcement>
            ))}
          </div>
          <MoreLink page={announcements.pageInfo}>Earlier announcements</MoreLink>
        </Card>
      )}
    </SeasonFrame>
  );
}
