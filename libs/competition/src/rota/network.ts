export interface Junction {
  readonly links: Link[];
}

export interface Link {
  readonly from: Junction;
  readonly to: Junction;
  /** What one more unit costs when it already carries `load`. It must not fall as the load rises. */
  cost(load: number): number;
  load: number;
}

export function junction(): Junction {
  return { links: [] };
}

export function link(from: Junction, to: Junction, cost: Link['cost']): Link {
  const joined = { from, to, cost, load: 0 };
  from.links.push(joined);
  to.links.push(joined);
  return joined;
}

/**
 * Sends one more unit by the cheapest way, which may turn earlier units back and send them on differently.
 * So the whole flow is always the cheapest there is (successive shortest paths, found by Bellman-Ford).
 */
export function sendOne(source: Junction, sink: Junction): void {
  const best = new Map<Junction, { cost: number; via: Link | null }>([[source, { cost: 0, via: null }]]);
  // A Set visits what is added while it is being walked, which makes it a queue without repeats.
  const queue = new Set([source]);
  for (const here of queue) {
    queue.delete(here);
    const soFar = best.get(here)?.cost ?? Infinity;
    for (const via of here.links) {
      const forwards = via.from === here;
      if (!forwards && via.load === 0) continue;
      const there = forwards ? via.to : via.from;
      const cost = soFar + (forwards ? via.cost(via.load) : -via.cost(via.load - 1));
      if (cost >= (best.get(there)?.cost ?? Infinity)) continue;
      best.set(there, { cost, via });
      if (there !== sink) queue.add(there);
    }
  }
  for (let here = sink, via = best.get(here)?.via; via; via = best.get(here)?.via) {
    const forwards = via.to === here;
    via.load += forwards ? 1 : -1;
    here = forwards ? via.from : via.to;
  }
}
