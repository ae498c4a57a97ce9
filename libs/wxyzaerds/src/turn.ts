import { at } from '@spellkeeper/decider';
import type { Turn } from '@spellkeeper/game';
import { isPlaying } from './standing';
import type { Hand, HandClaim, WxyzaerdsState } from './state';

/** Names a hand's turn, and begins the name of each of its draws. */
export function handName({ playOff, number, seat }: Hand): string {
  return `${playOff ? 'play-off' : 'hand'}-${number}/seat-${seat}`;
}

export function openClaim(hand: Hand | null): HandClaim | null {
  return hand?.claim?.status === 'open' ? hand.claim : null;
}

export function opponentsOf(state: WxyzaerdsState, seat: number): number[] {
  const { side } = at(state.players, seat);
  return [...state.players.keys()].filter(
    (other) => at(state.players, other).side !== side && isPlaying(state, other),
  );
}

/** The opponents who have yet to answer an open claim. After a rejection it is for the Moderator alone. */
export function awaitedOpponents(state: WxyzaerdsState): number[] {
  const claim = openClaim(state.hand);
  if (!state.hand || !claim || claim.rejectedBy !== null) return [];
  return opponentsOf(state, state.hand.seat).filter((seat) => !claim.acceptedBy.includes(seat));
}

export function turn(state: WxyzaerdsState): Turn | null {
  const { hand, phase, playOff } = state;
  if (phase === 'level') return { kind: 'house', name: `level-${(playOff?.number ?? 0) + 1}`, seats: [] };
  if (!hand) return null;
  if (openClaim(hand))
    return { kind: 'decision', name: `${handName(hand)}/claim`, seats: awaitedOpponents(state) };
  return { kind: 'play', name: handName(hand), seats: [hand.seat] };
}

/** The hand after `last`, or the first of a game or play-off hand if `last` is null. */
export function nextHand(state: WxyzaerdsState, last: Hand | null): Hand | null {
  const { players, starter, playOff, options } = state;
  const seats = players.length;
  const first = playOff?.number ?? 1;
  const final = playOff?.number ?? options.hands;
  // Places count round and round the table from the starter's first hand.
  const from = last
    ? (last.number - 1) * seats + ((last.seat - starter + seats) % seats) + 1
    : (first - 1) * seats;
  for (let place = from; place < final * seats; place++) {
    const seat = (starter + place) % seats;
    if (isPlaying(state, seat))
      return {
        seat,
        number: Math.floor(place / seats) + 1,
        playOff: playOff !== null,
        roll: null,
        claim: null,
      };
  }
  return null;
}
