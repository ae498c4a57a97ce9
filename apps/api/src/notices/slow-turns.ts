import { on, type Jobs, type Reaction } from '@spellkeeper/ledger';
import { anyGame } from '../games/game-stream';
import type { Work } from '../jobs/job-queue';
import { sheetNotice } from './kinds/sheet';
import { tell } from './notice-kind';

/** A game with no clock is often played at one sitting, so a turn must have waited this long to be news. */
export const UNTIMED_PATIENCE_MS = 10 * 60_000;
const LEAST_SLOW_MS = 60 * 60_000;

export const CHECK_SLOW_TURN: Work<string> = {
  name: 'check-slow-turn',
  queue: 'clocks',
  alarmKey: (game) => game,
};

/**
 * Part of the turns process, which has read these events already. A quick clock costs no job,
 * and a game with no clock has one alarm, however fast it is played.
 */
export const slowTurns: Reaction<Jobs> = on(anyGame, {
  TurnBegan({ kind, seats, botAwaited, timeLeft, at }, jobs, occasion) {
    const { id } = occasion;
    if (kind === 'sheet') return tell(sheetNotice, { game: id }, jobs, occasion);
    if (kind === 'house' || (botAwaited && seats.length === 1)) return;
    if (timeLeft.length === 0) jobs.add(CHECK_SLOW_TURN, id, at + UNTIMED_PATIENCE_MS);
    else if (timeLeft.some((ms) => ms >= LEAST_SLOW_MS)) jobs.add(CHECK_SLOW_TURN, id, at);
  },
});
