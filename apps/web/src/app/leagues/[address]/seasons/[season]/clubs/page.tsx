import type { ReactNode } from 'react';
import { leaguePath, standingsPath } from '../../../../../../frame/addresses';
import { SeasonHeadingDocument } from '../../../../../../graphql/generated/graphql';
import { query } from '../../../../../../graphql/server';
import { SeasonFrame } from '../../../../../../leagues/season-frame';
import { seasonIn, seasonKey, titled, type SeasonRoute } from '../../../../../../leagues/season-route';
import { HallOfFame } from '../../../../../../standings/hall-of-fame';
import { sliceIn } from '../../../../../../standings/paging';
import { ClubsView, PlayersView } from '../../../../../../standings/table-views';
import { ButtonLink } from '../../../../../../ui/button';

export const generateMetadata = titled('Clubs, players and records');

export default async function SeasonClubsPage(route: SeasonRoute): Promise<ReactNode> {
  const season = seasonIn(await query(SeasonHeadingDocument, await seasonKey(route)));
  const of = { season: season.id };
  const allTime = standingsPath(leaguePath(season.league));
  return (
    <SeasonFrame season={season}>
      <ButtonLink href={allTime} size="small" className="self-start">
        Ratings, honours and all-time tables
      </ButtonLink>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <ClubsView of={of} slice={await sliceIn(route.searchParams, 'clubs', 20)} />
        <PlayersView of={of} slice={await sliceIn(route.searchParams, 'players', 10)} />
      </div>
      <HallOfFame of={of} path={allTime} />
    </SeasonFrame>
  );
}
