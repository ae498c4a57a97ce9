/** One seat's figure of one kind in a finished game, such as its best hand. All of it is public. */
export interface Feat {
  readonly kind: string;
  readonly seat: number;
  readonly value: number;
  /** The words that made it, if any did. */
  readonly words: string | null;
  /** The id of the hand or round behind it. */
  readonly part: string | null;
  /** Scored under house rules that change what things are worth, so that other games' figures do not compare. */
  readonly houseRules: boolean;
}

/** A record to be held: the best of one kind of feat in any game, or its total over all games. */
interface RecordKind {
  readonly title: string;
  readonly feat: string;
  readonly measure: 'best' | 'total';
  /** What its figure counts, in the singular. */
  readonly unit: string;
}

/** What is worth remembering of a game. The host asks as it ends, and again after each ruling. */
export interface FeatRules<State> {
  readonly records: readonly RecordKind[];
  /** At most one of each kind for each seat. */
  of(state: State): Feat[];
}

/** The first of those with the highest figure, unless that is 0 or less. */
export function bestBy<Item>(items: readonly Item[], figure: (item: Item) => number): Item | null {
  let best: Item | null = null;
  for (const item of items) if (figure(item) > (best === null ? 0 : figure(best))) best = item;
  return best;
}
