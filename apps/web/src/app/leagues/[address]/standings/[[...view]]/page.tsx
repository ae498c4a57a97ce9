import { notFound } from 'next/navigation';
import { leaguePath } from '../../../../../frame/addresses';
import { LeagueHeadingDocument } from '../../../../../graphql/generated/graphql';
import { query } from '../../../../../graphql/server';
import { standingsPage } from '../../../../../standings/standings-page';

const { page, metadata } = standingsPage(async (address) => {
  const league = (await query(LeagueHeadingDocument, { address })).league ?? notFound();
  return {
    owner: { ...league, path: leaguePath(league), of: { league: league.id } },
    tabs: ['ratings', 'players', 'teams', 'clubs'],
  };
});

export const generateMetadata = metadata;
export default page;
