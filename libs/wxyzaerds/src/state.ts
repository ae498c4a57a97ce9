import { NO_PLACINGS, type GameSetup, type Placings, type TypedTerms } from '@spellkeeper/game';
import { EMPTY_TALLY, type CobraFace, type Tally } from './cobra';
import type { RolledDie } from './dice';
import type { ValueDice } from './letter-values';
import type { Claim } from './moves';
import type { WxyzaerdsOptions } from './options';
import type { RecordedFormation } from './scoring';

export interface Roll {
  /** In the order of the pool. */
  readonly dice: readonly RolledDie[];
  readonly cobra: CobraFace;
  readonly valueDice: ValueDice | null;
  readonly cobraRerolled: boolean;
  /** The letter dice that were re-rolled, if any have been. */
  readonly rerolled: readonly number[];
  /** Null if the server drew it. Unless it is `whole`, the dice that were left over are not known. */
  readonly typed: { readonly whole: boolean; readonly key: boolean } | null;
}

/** A layout that was handed in, and what it scored. */
export interface Submission {
  /** In the text notation. */
  readonly layout: string;
  /** The die under each letter of `layout`. */
  readonly dice: readonly number[];
  readonly formations: readonly RecordedFormation[];
  readonly cobraBonus: number;
  /** The whole hand, with `cobraBonus`. */
  readonly points: number;
}

export interface HandClaim extends Claim {
  /** Scored as if the claim were accepted. */
  readonly submission: Submission;
  readonly acceptedBy: readonly number[];
  readonly rejectedBy: number | null;
  readonly status: 'open' | 'accepted' | 'turned-down' | 'lapsed' | 'withdrawn';
}

export interface Hand {
  readonly seat: number;
  /** From 1. A play-off counts its hands from 1 again. */
  readonly number: number;
  readonly playOff: boolean;
  /** Null until the player has rolled. */
  readonly roll: Roll | null;
  readonly claim: HandClaim | null;
}

/** A finished hand, as the scoresheet shows it: as ruled, if it has been. */
export interface SheetEntry extends Hand, Submission {
  readonly roll: Roll;
  readonly timedOut: boolean;
  /** Null unless a ruling on it is in force. */
  readonly ruled: RuledHand | null;
}

export interface RuledHand {
  readonly asPlayed: SheetEntry;
  /** Points that were added or taken away. They are part of the entry's `points`. */
  readonly adjustment: number;
  readonly voided: boolean;
}

export interface Player {
  readonly side: number;
  /** From hands, play-offs apart. */
  readonly points: number;
  readonly tally: Tally;
  /** 0 until the tallies are counted, at the end. */
  readonly tallyBonus: number;
  readonly timeOutsInARow: number;
  /** Set on the player who left. The rest of their side goes with them. */
  readonly left: 'resigned' | 'forfeited' | null;
}

/** The latest play-off hand that was called. */
export interface PlayOff {
  readonly number: number;
  readonly sides: readonly number[];
  /** The side that won by lot. */
  readonly lot: number | null;
}

/**
 * - `waiting`: the game has not begun.
 * - `counting`: the hands are over, and the tallies follow in the same command.
 * - `level`: a play-off hand, or the drawing of lots, is due.
 */
export type Phase = 'waiting' | 'playing' | 'counting' | 'level' | 'over';

export interface WxyzaerdsState {
  readonly options: WxyzaerdsOptions;
  /** Null unless the dice are real, and typed in. */
  readonly typed: TypedTerms | null;
  readonly phase: Phase;
  readonly step: number;
  /** By seat. */
  readonly players: readonly Player[];
  /** The Cobra's faces, from seat 0 round the table, up to the first Providence. */
  readonly openingRolls: readonly CobraFace[];
  readonly starter: number;
  /** Dice in the order that they joined. At a real table only their number is known. */
  readonly pool: readonly number[];
  /** Null unless the phase is `playing`. */
  readonly hand: Hand | null;
  /** Every finished hand, oldest first. */
  readonly sheet: readonly SheetEntry[];
  readonly acceptedWords: readonly Claim[];
  /** In the order that they left. */
  readonly sidesOut: readonly number[];
  readonly placings: Placings;
  readonly playOff: PlayOff | null;
}

export function initial({ options, sides, typed }: GameSetup<WxyzaerdsOptions>): WxyzaerdsState {
  return {
    options,
    typed: typed ?? null,
    phase: 'waiting',
    step: 0,
    players: sides.map((side) => ({
      side,
      points: 0,
      tally: EMPTY_TALLY,
      tallyBonus: 0,
      timeOutsInARow: 0,
      left: null,
    })),
    openingRolls: [],
    starter: 0,
    pool: options.startingPool,
    hand: null,
    sheet: [],
    acceptedWords: [],
    sidesOut: [],
    placings: NO_PLACINGS,
    playOff: null,
  };
}
