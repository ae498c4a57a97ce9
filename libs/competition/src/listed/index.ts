export { dateListed, type ListedDate } from './dates';
export { groupsFor, pairListed, type Pairing } from './draw';
export { meetingsLeft } from './meetings-left';
export { leaderOn, reportedBoard, reportedFixture, totalsOf, type Reported } from './reported';
