export interface Junction {
  readonly links: Link[];
  /** Allowing for these, no link costs less than nothing, so a search can drop any way that is already too dear. */
  potential: number;
}

export interface Link {
  readonly from: Junction;
  readonly to: Junction;
  /** What one more unit costs when it already carries `load`. It is never negative, and never falls as the load rises. */
  cost(load: number): number;
  load: number;
}

export function junction(): Junction {
  return { links: [], potential: 0 };
}

/** Links leave a junction only while it is new, before any unit has been sent through it. */
export function link(from: Junction, to: Junction, cost: Link['cost']): Link {
  const joined = { from, to, cost, load: 0 };
  from.links.push(joined);
  to.links.push(joined);
  return joined;
}

/**
 * Sends one more unit by the cheapest way, which may turn earlier units back and send them on differently.
 * So the whole flow is always the cheapest there is: this is the method of successive shortest paths.
 */
export function sendOne(source: Junction, sink: Junction): void {
  const best = new Map<Junction, { cost: number; via: Link | null }>([[source, { cost: 0, via: null }]]);
  let toSink = Infinity;
  // A Set visits what is added while it is being walked, which makes it a queue without repeats.
  const queue = new Set([source]);
  for (const here of queue) {
    queue.delete(here);
    const soFar = best.get(here)?.cost ?? Infinity;
    if (soFar >= toSink) continue;
    for (const via of here.links) {
      const forwards = via.from === here;
      if (!forwards && via.load === 0) continue;
      const there = forwards ? via.to : via.from;
      const step = forwards ? via.cost(via.load) : -via.cost(via.load - 1);
      const cost = soFar + step + here.potential - there.potential;
      if (cost >= toSink || cost >= (best.get(there)?.cost ?? Infinity)) continue;
      best.set(there, { cost, via });
      if (there === sink) toSink = cost;
      else queue.add(there);
    }
  }
  if (toSink === Infinity) return;

  for (const [reached, { cost }] of best) reached.potential += Math.min(0, cost - toSink);
  for (let here = sink, via = best.get(here)?.via; via; via = best.get(here)?.via) {
    const forwards = via.to === here;
    via.load += forwards ? 1 : -1;
    here = forwards ? via.from : via.to;
  }
}
