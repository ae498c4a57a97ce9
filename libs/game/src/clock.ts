import type { Clock, HostEventOf } from './events';
import type { Turn } from './rules';
import type { GameSummary } from './summary';

/** A time when no server was running. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Whether the players cannot be expected to sit at the game together. */
export function isSlow(clock: Clock | null): boolean {
  return clock === null || clock.seconds * 1000 >= (clock.per === 'hand' ? HOUR : DAY);
}

/** Stops the clock of the turn that is ending, and starts the next one's. */
export function switchClocks(
  summary: GameSummary,
  next: Turn,
  now: number,
): { timeLeft: number[]; deadline: number | null } {
  const { clock, turn, lastPlay } = summary;
  const freshHand = clock?.per === 'hand' && next.kind === 'play' && next.name !== lastPlay;
  const timeLeft = summary.timeLeft.map((left, seat) => {
    if (freshHand)
      return Math.max(clock.seconds, next.seats.includes(seat) ? (next.leastSeconds ?? 0) : 0) * 1000;
    const running = turn?.kind === 'play' && turn.deadline !== null && turn.seats.includes(seat);
    // The server's clock may have been set back, and that is not time to keep.
    return running ? Math.min(left, Math.max(0, turn.deadline - now)) : left;
  });
  if (summary.table) return { timeLeft, deadline: null };
  if (next.kind === 'decision') return { timeLeft, deadline: now + (isSlow(clock) ? DAY : 2 * MINUTE) };
  if (next.kind === 'house' || !clock) return { timeLeft, deadline: null };
  return { timeLeft, deadline: now + Math.min(...timeLeft.filter((_, seat) => next.seats.includes(seat))) };
}

/** Gives back whatever downtime the running clock has counted. */
export function restoreClock(
  { turn }: GameSummary,
  outages: readonly Outage[],
  now: number,
): HostEventOf<'ClockRestored'> | null {
  if (!turn || turn.deadline === null) return null;
  const restored = giveBackDowntime({ since: turn.since, deadline: turn.deadline }, outages, now);
  return restored && { type: 'ClockRestored', ...restored };
}

/**
 * Moves a deadline on by the downtime that it has counted, if any. `outages` are in order of time.
 * Pass the answer's `at` as the next `since`, and nothing is given back twice.
 */
export function giveBackDowntime(
  { since, deadline }: { readonly since: number; readonly deadline: number },
  outages: readonly Outage[],
  now: number,
): { ms: number; at: number; deadline: number } | null {
  let ms = 0;
  for (const { from, to } of outages.slice(outages.findLastIndex(({ to }) => to <= since) + 1)) {
    if (from < deadline + ms) ms += to - Math.max(from, since);
  }
  return ms === 0 ? null : { ms, at: Math.max(now, outages.at(-1)?.to ?? now), deadline: deadline + ms };
}
