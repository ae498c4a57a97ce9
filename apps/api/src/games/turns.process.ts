import { on, type Process } from '@spellkeeper/ledger';
import type { Work } from '../jobs/job-queue';
import { slowTurns } from '../notices/slow-turns';
import { outageStream } from '../outages/outage-stream';
import { isBot } from '../policy/actor';
import { reviewReaction } from '../reviews/review-work';
import { anyGame } from './game-stream';

interface OneGame {
  readonly game: string;
}

export const CHECK_CLOCK: Work<OneGame> = {
  name: 'check-clock',
  queue: 'clocks',
  alarmKey: ({ game }) => game,
};
export const RESTORE_CLOCKS: Work<null> = { name: 'restore-clocks', queue: 'clocks' };
export const TAKE_HOUSE_TURN: Work<OneGame> = { name: 'take-house-turn', queue: 'sequels' };
export const PLAY_BOTS: Work<OneGame> = { name: 'play-bots', queue: 'bots' };

/** What a new turn sets in motion: its clock, the house, the bots, or a notice. And after the last, the review. */
export const turnsProcess: Process = {
  name: 'turns',
  reactions: [
    on(anyGame, {
      TurnBegan({ kind, deadline, botAwaited }, jobs, { id: game, stored }) {
        if (deadline !== null) jobs.add(CHECK_CLOCK, { game }, deadline);
        if (kind === 'house') jobs.add(TAKE_HOUSE_TURN, { game });
        // The job that moved one bot goes on to the next.
        if (botAwaited && !isBot(stored.sender)) jobs.add(PLAY_BOTS, { game });
      },
    }),
    slowTurns,
    reviewReaction,
    on(outageStream, { ServersWereDown: (_, jobs) => jobs.add(RESTORE_CLOCKS, null) }),
  ],
};
