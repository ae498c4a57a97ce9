import { LeagueVisibilityDocument } from '../../../graphql/generated/graphql';
import { PlaceLayout, robotsUnder } from '../../../privacy/place-layout';

export const generateMetadata = robotsUnder(LeagueVisibilityDocument);

export default PlaceLayout;
