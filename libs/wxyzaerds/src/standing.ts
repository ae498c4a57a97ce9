import { at } from '@spellkeeper/decider';
import { rankSides, type GameResult } from '@spellkeeper/game';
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

/** The sides in play that have most: in the game's totals, or else in the latest play-off hand. */
export function leaders(state: WxyzaerdsState): number[] {
  if (state.playOff && state.playOff.lot !== null) return [state.playOff.lot];
  const totals = bySide(state, state.playOff?.points ?? scores(state));
  const sides = sidesInPlay(state);
  const most = Math.max(...sides.map((side) => at(totals, side)));
  return sides.filter((side) => totals[side] === most);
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
  return { winners, sides: rankSides(sideScores(state), winners, state.sidesOut) };
}
