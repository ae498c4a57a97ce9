/** A whole go at a real table, as its scorer gives it. */
export interface TypedGo {
  readonly type: 'TypeGo';
  readonly pips: number;
  readonly letter: string;
  /** How many of that letter were offered. */
  readonly tiles: number;
}

export type WordplayMove =
  | TypedGo
  /** At a real table: whom the lot fell to. */
  | { readonly type: 'NameFirstModerator'; readonly seat: number }
  /** With no text, the puzzle is drawn from the pinned lists by the secret seed, so that no guesser can foresee it. */
  | { readonly type: 'SetPuzzle'; readonly category: string; readonly text: string | null }
  | { readonly type: 'ThrowDie' }
  | { readonly type: 'OfferLetter'; readonly letter: string };
