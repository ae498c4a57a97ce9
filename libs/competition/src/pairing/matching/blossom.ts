import { at } from '@spellkeeper/decider';

export interface Edge {
  readonly from: Vertex;
  readonly to: Vertex;
}

/** A vertex, or an odd ring of clusters that the search treats as one. */
export abstract class Cluster {
  parent: Blossom | null = null;
  /** Outer clusters are an even number of edges from the root of the search's tree, and inner ones an odd number. */
  label: 'outer' | 'inner' | null = null;
  /** The edge by which the tree reached it. */
  entry: Edge | null = null;
  /** The edge with least slack that comes to it from an outer cluster, and that slack. */
  closest: Edge | null = null;
  slack = Infinity;

  /** The one member that is not matched inside the cluster. */
  abstract base: Vertex;
  abstract readonly members: readonly Vertex[];
  /** The member whose edge to a vertex outside has least slack. */
  abstract nearestTo(vertex: Vertex): Vertex;
  /** Matches the inside afresh, so that a given member is the base. */
  abstract rebase(member: Vertex): void;
}

export class Vertex extends Cluster {
  base: Vertex = this;
  readonly members = [this];
  /** The outermost cluster that it is in. */
  top: Cluster = this;
  mate: Vertex | null = null;
  /** Its dual variable, with those of the blossoms round it added in. */
  potential = 0;

  constructor(
    readonly index: number,
    private readonly costs: readonly number[],
  ) {
    super();
  }

  /** Holds between different top clusters, and is never below 0. Only an edge with none may be matched. */
  slackTo(other: Vertex): number {
    return (this.costs[other.index] ?? Infinity) - this.potential - other.potential;
  }

  nearestTo(): Vertex {
    return this;
  }

  rebase(): void {
    // It has no inside.
  }
}

export class Blossom extends Cluster {
  base: Vertex;
  readonly members: readonly Vertex[];
  /** Its dual variable. At 0, an inner blossom is opened. */
  dual = 0;
  /** Members' potentials move together, so this never goes stale. */
  private readonly nearest: readonly Vertex[];

  /** The ring starts at the base. Each link goes from one of its clusters to the next, and every second is matched. */
  constructor(
    public ring: readonly Cluster[],
    private links: readonly Edge[],
    vertices: readonly Vertex[],
  ) {
    super();
    this.base = at(ring, 0).base;
    this.members = ring.flatMap(({ members }) => members);
    this.nearest = vertices.map((vertex) =>
      ring.reduce<Vertex>((best, child) => {
        const member = child.nearestTo(vertex);
        return member.slackTo(vertex) < best.slackTo(vertex) ? member : best;
      }, this.base),
    );
    for (const child of ring) child.parent = this;
    for (const member of this.members) member.top = this;
  }

  nearestTo({ index }: Vertex): Vertex {
    return at(this.nearest, index);
  }

  rebase(member: Vertex): void {
    const child = this.childHolding(member);
    child.rebase(member);
    for (const { from, to } of this.wayToBase(member).filter((_, step) => step % 2 === 1)) {
      this.childHolding(from).rebase(from);
      this.childHolding(to).rebase(to);
      join(from, to);
    }
    const start = this.ring.indexOf(child);
    this.ring = [...this.ring.slice(start), ...this.ring.slice(0, start)];
    this.links = [...this.links.slice(start), ...this.links.slice(0, start)];
    this.base = member;
  }

  /** The way round the ring that has an even number of links, and so begins with a matched one. */
  wayToBase(member: Vertex): Edge[] {
    const start = this.ring.indexOf(this.childHolding(member));
    return start % 2 === 1 ? this.links.slice(start) : this.links.slice(0, start).map(reversed).reverse();
  }

  open(): void {
    for (const child of this.ring) {
      child.parent = null;
      for (const member of child.members) member.top = child;
    }
  }

  private childHolding(member: Vertex): Cluster {
    let cluster: Cluster = member;
    while (cluster.parent && cluster.parent !== this) cluster = cluster.parent;
    return cluster;
  }
}

export function reversed({ from, to }: Edge): Edge {
  return { from: to, to: from };
}

export function join(one: Vertex, other: Vertex): void {
  one.mate = other;
  other.mate = one;
}
