import { at } from '@spellkeeper/decider';
import { bestOf, placedLast, rankSides, type GameResult } from '@spellkeeper/game';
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

/**
 * Those with most round wins, as far as play-offs have parted them. A ruling can change who is level, so a play-off
 * round counts only if all of those now level guessed in it.
 */
export function leaders(state: WordplayState): number[] {
  const { players, rounds, playOff } = state;
  const last = placedLast(state.sidesOut, state.placings);
  const seats = [...players.keys()].filter((seat) => !last.includes(at(players, seat).side));
  let level = bestOf(seats, roundWins(state));
  if (!playOff) return level;
  for (const round of rounds.filter((played) => played.playOff && played.outcome === 'won')) {
    if (sidesOf(state, level).length < 2 || !level.every((seat) => round.guessers.includes(seat))) continue;
    const won = level.filter((seat) => round.winners.includes(seat));
    level = won.length > 0 ? won : bestOf(level, round.points);
  }
  return playOff.lot !== null && level.includes(playOff.lot) ? [playOff.lot] : level;
}

/** Those who guess in the play-off that has been called or, with none due, everyone still playing. */
export function contenders(state: WordplayState): number[] {
  const { playOff } = state;
  return seatsPlaying(state).filter((seat) => !playOff || playOff.played || playOff.seats.includes(seat));
}

/** Whether only one side is left to play whatever rounds remain. */
export function isUnopposed(state: WordplayState): boolean {
  return sidesOf(state, contenders(state)).length < 2;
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
  return { winners, sides: rankSides(scores, winners, placedLast(state.sidesOut, state.placings)) };
}
