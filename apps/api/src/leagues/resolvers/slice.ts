/** The arguments of a list that is numbered, such as a table, where a reader asks for a place and not a cursor. */
export interface Slice {
  readonly skip: number;
  readonly first?: number | null;
}

export function sliced<Item>(items: readonly Item[], { skip, first }: Slice): Item[] {
  return items.filter((_, index) => index >= skip && index < skip + (first ?? Infinity));
}
