import { paginate, type Connection, type PageArguments } from '../../graphql/pagination';

/** A page of a list that was loaded whole, as one team's or one league's is, so that many can be loaded at once. */
export function pageOf<Node extends { position: number }>(
  nodes: Node[],
  page: PageArguments,
): Promise<Connection<Node>> {
  return paginate(page, {
    fetch(after, take) {
      const start = nodes.findIndex(({ position }) => position === after) + 1;
      return after !== null && start === 0 ? [] : nodes.slice(start, start + take);
    },
    placeOf: ({ position }) => position,
  });
}
