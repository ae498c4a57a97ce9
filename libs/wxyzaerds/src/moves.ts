import type { CobraFace } from './cobra';
import type { ValueDice } from './letter-values';

/** Rows and columns count from 0, and are less than `GRID_SIZE`. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

export interface Placement extends Square {
  readonly die: number;
  /** What the wild stands for. Null for any other die. */
  readonly letter: string | null;
}

/** Dice on squares, or the text notation, such as `WAND/...o/...G`. */
export type Layout = readonly Placement[] | string;

export const WORD_KINDS = ['word', 'wizard-word'] as const;

export type WordKind = (typeof WORD_KINDS)[number];

export interface Claim {
  readonly word: string;
  readonly as: WordKind;
}

/** A whole hand at a real table, as its scorer gives it. */
export interface TypedHand {
  readonly type: 'TypeHand';
  /** In the text notation. */
  readonly layout: string;
  /** Its final face. */
  readonly cobra: CobraFace;
  /** Every letter die as it finally lay, or null if only the layout is known. */
  readonly faces: string | null;
  readonly valueDice: ValueDice | null;
  /** Whether a WXYZAERDS in the layout is in the Key's colours. */
  readonly key: boolean;
  readonly claim: Claim | null;
}

export type WxyzaerdsMove =
  | TypedHand
  /** At a real table: who rolled Providence first. */
  | { readonly type: 'NameStarter'; readonly seat: number }
  | { readonly type: 'Roll' }
  | { readonly type: 'RerollCobra' }
  | { readonly type: 'RerollLetters'; readonly dice: readonly number[] }
  | { readonly type: 'SubmitHand'; readonly layout: Layout; readonly claim: Claim | null }
  | { readonly type: 'AnswerClaim'; readonly accept: boolean }
  | { readonly type: 'WithdrawClaim' };
