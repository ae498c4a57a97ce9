import { notFound } from 'next/navigation';
import { teamPath } from '../../../../../frame/addresses';
import { TeamHeadingDocument } from '../../../../../graphql/generated/graphql';
import { query } from '../../../../../graphql/server';
import { standingsPage } from '../../../../../standings/standings-page';

const { page, metadata } = standingsPage(async (address) => {
  const team = (await query(TeamHeadingDocument, { address })).team ?? notFound();
  return {
    owner: { ...team, path: teamPath(team), of: { team: team.id } },
    tabs: ['ratings', 'players', 'head-to-head'],
  };
});

export const generateMetadata = metadata;
export default page;
