import { at } from '@spellkeeper/decider';
import { settled } from '../phase';
import type { WordplayEvent } from '../schema';
import type { FinishedRound, WordplayState } from '../state';

export type RoundRescored = Extract<WordplayEvent, { type: 'RoundRescored' }>;

/** Of the rounds played to the end at one place in the rotation, the first that is not void counts. */
export function withRounds(state: WordplayState, rounds: readonly FinishedRound[]): WordplayState {
  const taken = new Set<number>();
  const counted = rounds.map((round): FinishedRound => {
    if (round.outcome !== 'won' && round.outcome !== 'spare') return round;
    const outcome = taken.has(round.place) ? 'spare' : 'won';
    taken.add(round.place);
    return outcome === round.outcome ? round : { ...round, outcome };
  });
  return settled({ ...state, rounds: counted });
}

export function asPlayed(round: FinishedRound): FinishedRound {
  return { ...round, ...round.asPlayed, asPlayed: null };
}

function rewrite(played: FinishedRound, ruled: RoundRescored['ruled']): FinishedRound {
  if (!ruled) return played;
  const { points, winners, outcome } = played;
  return {
    ...played,
    points: ruled.points,
    winners: ruled.winners,
    outcome: ruled.voided ? 'void' : outcome,
    asPlayed: { points, winners, outcome },
  };
}

/** The step rises only if the puzzle that was being set is no longer wanted. */
export function takeRescoring(state: WordplayState, { round, ruled }: RoundRescored): WordplayState {
  const rewritten = rewrite(asPlayed(at(state.rounds, round - 1)), ruled);
  const after = withRounds(state, state.rounds.with(round - 1, rewritten));
  return after.settingFor === state.settingFor ? after : { ...after, step: state.step + 1 };
}
