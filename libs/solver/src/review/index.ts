export { accuracyOf, type SeatMark } from './seat-mark';
export { markRounds, reviewRounds, type OfferMade, type RoundReview } from './wordplay';
export { bestFor, handsToSolve, markHands, reviewHand } from './wxyzaerds';
export type { Best, HandReview, HandToSolve } from './wxyzaerds';
