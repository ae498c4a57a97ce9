/** Whom an open dispute is with. In a friendly, it is with its players. */
export const LEVELS = ['moderator', 'organiser', 'appeal', 'players'] as const;
export type Level = (typeof LEVELS)[number];

/** By what right a ruling was made. */
export const CAPACITIES = ['moderator', 'organiser', 'deputy', 'agreement'] as const;
export type Capacity = (typeof CAPACITIES)[number];

/** How a result stopped being provisional. */
export const FINALITIES = ['time', 'confirmed', 'closed'] as const;

/** Why a dispute ended with no ruling. */
export const LAPSES = ['not-agreed', 'result-final', 'fixture-cancelled'] as const;

/** For one person, in one fixture or friendly. */
export const MOST_OPEN_DISPUTES = 3;
export const MOST_DISPUTES = 10;
/** In one dispute, and in one fixture or friendly. */
export const MOST_PROPOSALS = 20;
export const MOST_RULINGS = 200;

/** A friendly has no season to say how long its players have to agree. */
export const FRIENDLY_WINDOW_SECONDS = 72 * 3_600;
