import { at } from '@spellkeeper/decider';
import { rankSides, type GameResult } from '@spellkeeper/game';
import type { WordplayState } from './state';

/** Each seat's round wins, play-offs apart. */
export function roundWins({ players, rounds }: WordplayState): number[] {
  const counted = rounds.filter(({ outcome, playOff }) => outcome === 'won' && !playOff);
  return players.map((_, seat) => counted.filter(({ winners }) => winners.includes(seat)).length);
}

export function isPlaying({ players, sidesOut }: WordplayState, seat: number): boolean {
  const side = players[seat]?.side;
  return side !== undefined && !sidesOut.includes(side);
}

export function seatsPlaying(state: WordplayState): number[] {
  return [...state.players.keys()].filter((seat) => isPlaying(state, seat));
}

export function sidesOf({ players }: WordplayState, seats: readonly number[]): number[] {
  return [...new Set(seats.map((seat) => at(players, seat).side))];
}

/** Those of `seats` who share the best figure. */
export function bestOf(seats: readonly number[], figures: readonly number[]): number[] {
  const best = Math.max(...seats.map((seat) => at(figures, seat)));
  return seats.filter((seat) => figures[seat] === best);
}

/** Those with most round wins or, once a play-off has been called, those who are still in it. */
export function leaders(state: WordplayState): number[] {
  return (
    state.playOff?.seats.filter((seat) => isPlaying(state, seat)) ??
    bestOf(seatsPlaying(state), roundWins(state))
  );
}

/** Whether only one side can still win, whatever rounds remain. */
export function isUnopposed(state: WordplayState): boolean {
  return sidesOf(state, state.playOff ? leaders(state) : seatsPlaying(state)).length < 2;
}

export function result(state: WordplayState): GameResult | null {
  if (state.phase !== 'over') return null;
  const winners = sidesOf(state, leaders(state));
  // A side stands or falls by its best player.
  const scores: number[] = [];
  for (const [seat, wins] of roundWins(state).entries()) {
    const { side } = at(state.players, seat);
    scores[side] = Math.max(scores[side] ?? 0, wins);
  }
  return { winners, sides: rankSides(scores, winners, state.sidesOut) };
}
