import { on, type Jobs, type Reaction } from '@spellkeeper/ledger';
import { anyGame } from '../games/game-stream';
import type { Work } from '../jobs/job-queue';

/** Whoever wants a review at once asks for it, so the rest can wait and be done together. */
export const BACKLOG_DELAY_MS = 60_000;

export const REVIEW_GAME: Work<{ readonly game: string }> = { name: 'review-game', queue: 'reviews' };
export const CLEAR_BACKLOG: Work<null> = {
  name: 'clear-backlog',
  queue: 'reviews',
  alarmKey: () => 'reviews',
};

/** Part of the turns process, so that reviews cost no pass over the ledger. */
export const reviewReaction: Reaction<Jobs> = on(anyGame, {
  GameEnded: (_, jobs, { stored }) => jobs.add(CLEAR_BACKLOG, null, stored.at + BACKLOG_DELAY_MS),
  RulingMade: (_, jobs, { id: game, stored }) =>
    jobs.add(REVIEW_GAME, { game }, stored.at + BACKLOG_DELAY_MS),
});
