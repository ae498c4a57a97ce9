export type WordplayMove =
  /** With no text, the puzzle is drawn from the pinned lists by the secret seed, so that no guesser can foresee it. */
  | { readonly type: 'SetPuzzle'; readonly category: string; readonly text: string | null }
  | { readonly type: 'ThrowDie' }
  | { readonly type: 'OfferLetter'; readonly letter: string };
