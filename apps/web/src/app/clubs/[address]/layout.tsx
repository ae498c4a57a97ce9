import { ClubVisibilityDocument } from '../../../graphql/generated/graphql';
import { PlaceLayout, robotsUnder } from '../../../privacy/place-layout';

export const generateMetadata = robotsUnder(ClubVisibilityDocument);

export default PlaceLayout;
