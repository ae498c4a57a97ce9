import type { Turn } from '@spellkeeper/game';
import { goName } from './guessing';
import { nextRound } from './rotation';
import type { WordplayState } from './state';

/** Thinking of a puzzle and typing it takes longer than a quick clock allows for a go. */
export const SECONDS_TO_SET_A_PUZZLE = 120;

export function turn(state: WordplayState): Turn | null {
  const { round, phase, rounds } = state;
  if (round) return { kind: 'play', name: goName(round), seats: [round.seat] };
  if (phase === 'level') return { kind: 'house', name: `level-after-round-${rounds.length}`, seats: [] };
  const plan = nextRound(state);
  if (!plan) return null;
  const name = `round-${plan.number}/puzzle-at-place-${plan.place}`;
  if (plan.moderator === 'house') return { kind: 'house', name, seats: [] };
  if (plan.moderator === 'moderator') return { kind: 'decision', name, seats: [] };
  return { kind: 'play', name, seats: [plan.moderator], leastSeconds: SECONDS_TO_SET_A_PUZZLE };
}
