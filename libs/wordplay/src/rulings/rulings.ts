import { at } from '@spellkeeper/decider';
import { bestOf, type PartDecree, type RulingRules } from '@spellkeeper/game';
import { answerOf } from '../guessing';
import { settled } from '../phase';
import type { WordplayEvent } from '../schema';
import { roundWins } from '../standing';
import type { FinishedRound, WordplayState } from '../state';
import type { Wordplay } from '../wordplay';
import { partOf, parts, roundId } from './parts';
import { asPlayed, withRounds, type RoundRescored } from './rounds';

function rescore(played: FinishedRound, decrees: readonly PartDecree[]): RoundRescored['ruled'] {
  if (decrees.length === 0) return null;
  const points = decrees.reduce(
    (sums, decree) =>
      decree.kind === 'adjust-points' ? sums.with(decree.seat, at(sums, decree.seat) + decree.points) : sums,
    played.points,
  );
  const voided = decrees.some(({ kind }) => kind === 'void-part');
  return { voided, points, winners: voided ? [] : bestOf(played.finishers, points) };
}

/** The round under way ends, and so its secrets are opened. */
function abandon(state: WordplayState): WordplayEvent[] {
  return state.round ? [{ type: 'RoundAbandoned', round: state.round.number, answer: answerOf(state) }] : [];
}

function revise(state: WordplayState, part: string, standing: readonly PartDecree[]): WordplayEvent[] {
  const { round: open, rounds } = state;
  // All that can be ruled of the round under way is that it is void.
  if (open && roundId(open.number) === part) {
    const ruled = { voided: true, points: open.points, winners: [] };
    return [...abandon(state), { type: 'RoundRescored', round: open.number, ruled }];
  }
  const round = at(
    rounds,
    rounds.findIndex(({ number }) => roundId(number) === part),
  );
  return [{ type: 'RoundRescored', round: round.number, ruled: rescore(asPlayed(round), standing) }];
}

export const rulings: RulingRules<Wordplay> = {
  partNoun: 'round',
  parts,
  partOf,
  revise,
  sidesOut: ({ sidesOut }) => sidesOut,
  place: (state, placings) => settled({ ...state, placings }),
  stop: (state) => (state.phase === 'over' ? [] : [...abandon(state), { type: 'RoundsStopped' }]),
  scoresAsPlayed: (state) => roundWins(withRounds(state, state.rounds.map(asPlayed))),
};
