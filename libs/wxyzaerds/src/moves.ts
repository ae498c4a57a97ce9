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

export type WxyzaerdsMove =
  | { readonly type: 'Roll' }
  | { readonly type: 'RerollCobra' }
  | { readonly type: 'RerollLetters'; readonly dice: readonly number[] }
  | { readonly type: 'SubmitHand'; readonly layout: Layout; readonly claim: Claim | null }
  | { readonly type: 'AnswerClaim'; readonly accept: boolean }
  | { readonly type: 'WithdrawClaim' };
