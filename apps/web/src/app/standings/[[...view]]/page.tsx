import { standingsPage } from '../../../standings/standings-page';

const { page, metadata } = standingsPage(async () => ({
  owner: null,
  tabs: ['ratings', 'players', 'teams', 'clubs'],
}));

export const generateMetadata = metadata;
export default page;
