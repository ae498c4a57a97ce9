import { at } from '@spellkeeper/decider';
import { Vertex } from './blossom';
import { Search } from './search';

/**
 * Pairs off an even number of items at the least total cost, weighing every possible pair: Edmonds' blossom
 * algorithm, in the primal-dual form of Galil's survey (ACM Computing Surveys 18, 1986). A cost is a whole number,
 * not below 0, and the same both ways. Between equally cheap answers, the items' order decides.
 */
export function cheapestPairs<Item>(
  items: readonly Item[],
  costOf: (one: Item, other: Item) => number,
): [Item, Item][] {
  // Doubled, so that halving a slack leaves a whole number.
  const costsFrom = (one: Item): number[] => items.map((other) => 2 * costOf(one, other));
  const vertices = items.map((item, index) => new Vertex(index, costsFrom(item)));
  for (const vertex of vertices) if (!vertex.mate) new Search(vertices).match(vertex);
  return vertices.flatMap(({ index, mate }): [Item, Item][] =>
    mate && index < mate.index ? [[at(items, index), at(items, mate.index)]] : [],
  );
}
