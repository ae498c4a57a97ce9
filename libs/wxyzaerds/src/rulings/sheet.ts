import { at } from '@spellkeeper/decider';
import type { WxyzaerdsEvent } from '../schema';
import { settle } from '../standing';
import type { SheetEntry, WxyzaerdsState } from '../state';
import { typedDice } from '../typed-dice';

export type HandRescored = Extract<WxyzaerdsEvent, { type: 'HandRescored' }>;

export function asPlayed(entry: SheetEntry): SheetEntry {
  return entry.ruled?.asPlayed ?? entry;
}

export function isVoid({ ruled }: SheetEntry): boolean {
  return ruled?.voided ?? false;
}

function rewrite({ options }: WxyzaerdsState, played: SheetEntry, ruled: HandRescored['ruled']): SheetEntry {
  if (!ruled) return played;
  const { faces, adjustment, voided, ...submission } = ruled;
  const { roll } = played;
  const dice = roll.typed ? typedDice(options, faces, { ...roll, ...roll.typed }) : roll.dice;
  return {
    ...played,
    ...submission,
    roll: { ...roll, dice },
    ruled: { asPlayed: played, adjustment, voided },
  };
}

/** Points and tally marks change. The pool, the step and the hand under way do not. */
export function takeRescoring(state: WxyzaerdsState, event: HandRescored): WxyzaerdsState {
  const before = at(state.sheet, event.hand);
  const entry = rewrite(state, asPlayed(before), event.ruled);
  const { seat, roll } = entry;
  const player = at(state.players, seat);
  const marks = player.tally[roll.cobra] + Number(isVoid(before)) - Number(isVoid(entry));
  const recounted = {
    ...player,
    points: player.points - before.points + entry.points,
    tally: { ...player.tally, [roll.cobra]: marks },
    tallyBonus: event.tallyBonus,
  };
  const sheet = state.sheet.with(event.hand, entry);
  return resettle({
    ...state,
    sheet,
    players: entry.playOff ? state.players : state.players.with(seat, recounted),
  });
}

/** A play-off that is about to be called may no longer be needed. One that has been called is played out. */
export function resettle(state: WxyzaerdsState): WxyzaerdsState {
  return state.phase === 'level' ? settle(state) : state;
}
