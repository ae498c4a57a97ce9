export { hasWithdrawn, type SeasonWithdrawal } from './absentees';
export type { SeasonMishap } from './commands';
export { lineUpsAfter, withSubstitute, type MishapNote } from './evolve-fixture';
export type { FixtureMishap } from './fixture-commands';
export { playersIn, seatsBeside } from './new-games';
export { openBoards, type BoardOutcome } from './open-boards';
export type { SeasonPenalty } from './penalties';
export { boardsToEnter } from './results-by-hand';
export { recallableRounds } from './undoing-rounds';
