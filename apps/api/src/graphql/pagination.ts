import { badInput } from './errors';

export interface PageArguments {
  readonly first: number;
  readonly after?: string | null;
}

export interface Connection<Node> {
  readonly edges: { cursor: string; node: Node }[];
  readonly nodes: Node[];
  readonly pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Paging<Node> {
  /** Up to `take` nodes that follow the one whose place is `after`. */
  fetch(after: number | null, take: number): Promise<Node[]> | Node[];
  /** A node's place in the list's order: a whole number that never changes, such as the position of its first event. */
  placeOf(node: Node): number;
  readonly largestPage?: number;
}

/** One page of a list, by keyset, so that new rows neither shift nor repeat later pages. */
export async function paginate<Node>(
  { first, after }: PageArguments,
  { fetch, placeOf, largestPage = 100 }: Paging<Node>,
): Promise<Connection<Node>> {
  if (first < 1 || first > largestPage) throw badInput(`"first" must be from 1 to ${largestPage} here.`);
  if (after && !/^\d{1,9}$/.test(after)) throw badInput('"after" must be a cursor from an earlier page.');
  const fetched = await fetch(after ? Number(after) : null, first + 1);
  const nodes = fetched.slice(0, first);
  const edges = nodes.map((node) => ({ cursor: String(placeOf(node)), node }));
  return {
    edges,
    nodes,
    pageInfo: { hasNextPage: fetched.length > first, endCursor: edges.at(-1)?.cursor ?? null },
  };
}
