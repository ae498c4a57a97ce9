import { at } from '@spellkeeper/decider';
import { bestOf, placedLast, rankSides, type GameResult } from '@spellkeeper/game';
import type { WxyzaerdsState } from './state';

export function scores({ players }: WxyzaerdsState): number[] {
  return players.map(({ points, tallyBonus }) => points + tallyBonus);
}

/** Adds up a figure of each seat, by side. */
function bySide({ players }: WxyzaerdsState, bySeat: readonly number[]): number[] {
  const totals: number[] = [];
  for (const [seat, { side }] of players.entries()) totals[side] = (totals[side] ?? 0) + at(bySeat, seat);
  return totals;
}

export function sideScores(state: WxyzaerdsState): number[] {
  return bySide(state, scores(state));
}

/** The sides that have not left and, in a play-off, have not dropped out of it. */
function sidesInPlay(state: WxyzaerdsState): number[] {
  const sides = state.playOff?.sides ?? [...sideScores(state).keys()];
  return sides.filter((side) => !state.sidesOut.includes(side));
}

/**
 * The sides with the highest total, as far as play-offs have parted them. A ruling can change who is level, so a
 * play-off hand counts only if all of those now level played it.
 */
export function leaders(state: WxyzaerdsState): number[] {
  const { players, sheet, playOff } = state;
  const totals = sideScores(state);
  const last = placedLast(state.sidesOut, state.placings);
  let level = bestOf(
    [...totals.keys()].filter((side) => !last.includes(side)),
    totals,
  );
  if (!playOff) return level;
  for (let number = 1; number <= playOff.number; number++) {
    const hands = players.map((_, seat) =>
      sheet.find((hand) => hand.playOff && hand.number === number && hand.seat === seat),
    );
    if (players.some(({ side }, seat) => level.includes(side) && !hands[seat])) continue;
    level = bestOf(
      level,
      bySide(
        state,
        hands.map((hand) => hand?.points ?? 0),
      ),
    );
  }
  return playOff.lot !== null && level.includes(playOff.lot) ? [playOff.lot] : level;
}

/** Once the hands are played, a play-off is due or the game is over. One that is over is never played on. */
export function settle(state: WxyzaerdsState): WxyzaerdsState {
  if (state.phase === 'over') return state;
  const level = leaders(state);
  const due =
    state.options.ties === 'play-off' &&
    level.length > 1 &&
    !level.some((side) => state.sidesOut.includes(side));
  return { ...state, phase: due ? 'level' : 'over' };
}

/** Whether a seat still has a part in the game. */
export function isPlaying(state: WxyzaerdsState, seat: number): boolean {
  const side = state.players[seat]?.side;
  if (side === undefined || state.sidesOut.includes(side)) return false;
  if (state.phase === 'level') return leaders(state).includes(side);
  return state.playOff?.sides.includes(side) ?? true;
}

/** Asked when a side has just left: play goes on while two remain. */
export function enoughRemain(state: WxyzaerdsState): boolean {
  return sidesInPlay(state).length >= 2;
}

export function result(state: WxyzaerdsState): GameResult | null {
  if (state.phase !== 'over') return null;
  const winners = leaders(state);
  return {
    winners,
    sides: rankSides(sideScores(state), winners, placedLast(state.sidesOut, state.placings)),
  };
}
