import { TeamVisibilityDocument } from '../../../graphql/generated/graphql';
import { PlaceLayout, robotsUnder } from '../../../privacy/place-layout';

export const generateMetadata = robotsUnder(TeamVisibilityDocument);

export default PlaceLayout;
