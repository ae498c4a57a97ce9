export type Ranked<Row> = Row & { readonly rank: number };

/** Best first, by each figure in turn. Rows level on all share a rank, and go by id so that the order is always the same. */
export function ranked<Row extends { readonly id: string }>(
  rows: readonly Row[],
  ...figures: ((row: Row) => number)[]
): Ranked<Row>[] {
  function lead(one: Row, other: Row): number {
    for (const figure of figures) {
      const gap = figure(other) - figure(one);
      if (gap !== 0) return gap;
    }
    return 0;
  }
  const sorted = rows.toSorted((one, other) => lead(one, other) || (one.id < other.id ? -1 : 1));
  let rank = 0;
  return sorted.map((row, index) => {
    const above = sorted[index - 1];
    if (!above || lead(above, row) !== 0) rank = index + 1;
    return { rank, ...row };
  });
}
