import { at } from '@spellkeeper/decider';
import { Blossom, join, reversed, type Cluster, type Edge, type Vertex } from './blossom';

/** Grows one alternating tree from an unmatched vertex, by the cheapest steps, until it can be matched. */
export class Search {
  private tops: Cluster[];

  constructor(private readonly vertices: readonly Vertex[]) {
    this.tops = vertices.filter((vertex) => vertex.top.base === vertex).map(({ top }) => top);
    this.tops.forEach(forget);
  }

  match(root: Vertex): void {
    this.makeOuter(root.top, null);
    for (;;) {
      const next = this.tops.reduce((best, cluster) => (isSooner(cluster, best) ? cluster : best));
      this.movePotentials(roomAt(next));
      if (next.label === 'inner' && next instanceof Blossom) this.expand(next);
      else if (!next.closest) throw new RangeError('An odd number of things cannot be paired.');
      else if (next.label === 'outer') this.shrink(next.closest);
      else if (next.base.mate) this.grow(next.closest, next.base.mate);
      else return augment(next.closest);
    }
  }

  private movePotentials(by: number): void {
    if (by === 0) return;
    for (const cluster of this.tops) {
      if (cluster.label !== 'inner') cluster.slack -= cluster.label === 'outer' ? 2 * by : by;
      if (!cluster.label) continue;
      const change = cluster.label === 'outer' ? by : -by;
      for (const member of cluster.members) member.potential += change;
      if (cluster instanceof Blossom) cluster.dual += change;
    }
  }

  private grow(edge: Edge, mate: Vertex): void {
    makeInner(edge);
    this.makeOuter(mate.top, { from: edge.to.top.base, to: mate });
  }

  private makeOuter(cluster: Cluster, entry: Edge | null): void {
    cluster.label = 'outer';
    cluster.entry = entry;
    for (const vertex of this.vertices) {
      if (vertex.top === cluster || vertex.top.label === 'inner') continue;
      const member = cluster.nearestTo(vertex);
      offer(member, vertex);
      if (vertex.top.label === 'outer') offer(vertex, member);
    }
  }

  /** An edge between two outer clusters closes an odd ring. */
  private shrink(edge: Edge): void {
    const down = wayFromRoot(edge.from.top);
    const up = wayFromRoot(edge.to.top);
    const shared = down.filter((entry, step) => entry === up[step]).length;
    const links = [...down.slice(shared), edge, ...up.slice(shared).map(reversed).reverse()];
    const ring = links.map(({ from }) => from.top);
    const blossom = new Blossom(ring, links, this.vertices);
    this.tops = [...this.tops.filter(({ parent }) => !parent), blossom];
    this.makeOuter(blossom, at(ring, 0).entry);
  }

  /** The even way round the ring stays in the tree, and the rest of the ring leaves it. */
  private expand(blossom: Blossom): void {
    const way = blossom.entry ? [blossom.entry, ...blossom.wayToBase(blossom.entry.to)] : [];
    blossom.open();
    blossom.ring.forEach(forget);
    this.tops = [...this.tops.filter((cluster) => cluster !== blossom), ...blossom.ring];
    for (const vertex of this.vertices.filter(({ top }) => top.label === 'outer')) {
      for (const child of blossom.ring) offer(vertex, child.nearestTo(vertex));
    }
    way.forEach((edge, step) => (step % 2 === 0 ? makeInner(edge) : this.makeOuter(edge.to.top, edge)));
  }
}

function forget(cluster: Cluster): void {
  cluster.label = cluster.entry = cluster.closest = null;
  cluster.slack = Infinity;
}

function makeInner(entry: Edge): void {
  entry.to.top.label = 'inner';
  entry.to.top.entry = entry;
}

function offer(from: Vertex, to: Vertex): void {
  const slack = from.slackTo(to);
  if (slack >= to.top.slack) return;
  to.top.slack = slack;
  to.top.closest = { from, to };
}

/** How far the potentials can move before something must be done about a cluster. */
function roomAt(cluster: Cluster): number {
  if (cluster.label === 'inner') return cluster instanceof Blossom ? cluster.dual : Infinity;
  return cluster.label === 'outer' ? cluster.slack / 2 : cluster.slack;
}

/** Many edges cost the same. Taking one that ends the search, where there is one, keeps most trees tiny. */
function isSooner(cluster: Cluster, other: Cluster): boolean {
  const room = roomAt(cluster);
  const otherRoom = roomAt(other);
  return room === otherRoom ? endsSearch(cluster) && !endsSearch(other) : room < otherRoom;
}

function endsSearch({ label, base }: Cluster): boolean {
  return !label && !base.mate;
}

function wayFromRoot(cluster: Cluster): Edge[] {
  const way: Edge[] = [];
  for (let { entry } = cluster; entry; entry = entry.from.top.entry) way.push(entry);
  return way.reverse();
}

/** Swaps matched and unmatched edges all the way from the root, which matches one pair more. */
function augment(last: Edge): void {
  for (const { from, to } of [...wayFromRoot(last.from.top), last].filter((_, step) => step % 2 === 0)) {
    from.top.rebase(from);
    to.top.rebase(to);
    join(from, to);
  }
}
