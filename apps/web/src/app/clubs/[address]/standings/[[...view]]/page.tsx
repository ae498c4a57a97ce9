import { notFound } from 'next/navigation';
import { clubPath } from '../../../../../frame/addresses';
import { ClubHeadingDocument } from '../../../../../graphql/generated/graphql';
import { query } from '../../../../../graphql/server';
import { standingsPage } from '../../../../../standings/standings-page';

const { page, metadata } = standingsPage(async (address) => {
  const club = (await query(ClubHeadingDocument, { address })).club ?? notFound();
  return {
    owner: { ...club, path: clubPath(club), of: { club: club.id } },
    // Bots play no friendlies among themselves.
    tabs: [...(club.isSample ? [] : ['ladder' as const]), 'ratings', 'players', 'teams', 'head-to-head'],
  };
});

export const generateMetadata = metadata;
export default page;
