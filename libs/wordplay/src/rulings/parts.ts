import type { Part, RulingOffer } from '@spellkeeper/game';
import type { WordplayEvent } from '../schema';
import type { FinishedRound, RoundPlan, WordplayState } from '../state';
import { asPlayed } from './rounds';

export function roundId(number: number): string {
  return `round-${number}`;
}

/** A round goes by its place in the rotation, so one that is played again keeps its name. */
export function roundName(
  { number, place, playOff }: RoundPlan,
  { rounds }: Pick<WordplayState, 'rounds'>,
): string {
  const earlier = rounds.filter((round) => round.number < number);
  if (playOff)
    return `Play-off ${earlier.filter((round) => round.playOff && asPlayed(round).outcome !== 'abandoned').length + 1}`;
  return `Round ${place + 1}${earlier.some((round) => round.place === place) ? ' (replayed)' : ''}`;
}

function offersOn({ outcome, finishers }: FinishedRound): RulingOffer[] {
  if (outcome === 'void' || outcome === 'abandoned') return [];
  return [{ kind: 'adjust-points', seats: finishers }, { kind: 'void-part' }];
}

export function parts(state: WordplayState): Part[] {
  const named = (round: RoundPlan): Pick<Part, 'id' | 'name' | 'seat'> => ({
    id: roundId(round.number),
    name: roundName(round, state),
    seat: null,
  });
  const finished = state.rounds.map((round) => ({
    ...named(round),
    finished: true,
    voided: round.outcome === 'void',
    points: round.points,
    pointsAsPlayed: asPlayed(round).points,
    offers: offersOn(round),
  }));
  if (!state.round) return finished;
  const { points } = state.round;
  const offers = [{ kind: 'void-part' } as const];
  return [
    ...finished,
    { ...named(state.round), finished: false, voided: false, points, pointsAsPlayed: points, offers },
  ];
}

export function partOf({ round }: WordplayState, event: WordplayEvent): string | null {
  if (event.type === 'RoundBegan') return roundId(event.round);
  if (event.type === 'RoundRescored' || event.type === 'RoundsStopped') return null;
  return round && roundId(round.number);
}
